import type { BlockbusterConfig } from '../../../../sim/blockbuster/config.ts';
import type { Controls } from '../../../../sim/blockbuster/controls.ts';
import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
import { blockbuster } from '../../../../sim/blockbuster/game.ts';
import { STEPS_PER_SECOND } from '../../../../sim/blockbuster/room.ts';
import type { BlockbusterState } from '../../../../sim/blockbuster/state.ts';
import { hashState } from '../../../../sim/core/hash.ts';
import { formatReplay } from '../../../../sim/core/replay/format.ts';
import { Recorder } from '../../../../sim/core/replay/record.ts';
import type { BlockbusterScene } from '../../../boards/blockbuster/diorama.ts';
import { TRAIL_STEPS } from '../../../boards/core/board.ts';

/** A slower device plays slower, and does not skip. */
const LONGEST_TICK_MS = 250;
/** From the first touch of a block, time runs this slowly, and is itself again after so many steps. */
const SLOWEST = 0.3;
const SLOW_STEPS = 26;

/** One session, played against the wall clock and recorded as an ordinary replay. */
export class Sitting {
  private readonly state: BlockbusterState;
  private readonly recorder: Recorder;
  private frames: BlockbusterFrame[];
  /** Steps that are due, with a fraction. */
  private owed = 0;

  constructor(
    readonly config: BlockbusterConfig,
    readonly seed: string,
  ) {
    this.state = blockbuster.start(config, seed);
    this.recorder = new Recorder(blockbuster, config, seed, ['you']);
    this.recorder.onStart(this.state);
    this.frames = [blockbuster.frame(this.state)];
  }

  get frame(): BlockbusterFrame {
    return this.frames[this.frames.length - 1];
  }

  get scene(): BlockbusterScene {
    const { config, frame, frames, owed } = this;
    const timing = frame.isOver || frame.step === 0 ? { blend: 1, linger: owed } : { blend: owed };
    return { config, frame, previous: frames.at(-2) ?? frame, trail: frames.slice(0, -2), ...timing };
  }

  /** Gives the frames of the steps that were played. `read` is asked once for each. */
  advance(elapsedMs: number, read: () => Controls): BlockbusterFrame[] {
    const played: BlockbusterFrame[] = [];
    this.owed += (Math.min(elapsedMs, LONGEST_TICK_MS) * STEPS_PER_SECOND * this.pace()) / 1000;
    for (; this.owed >= 1 && !this.frame.isOver; this.owed--) {
      const actions = [read()];
      blockbuster.step(this.state, actions);
      this.recorder.onStep(this.state, actions);
      this.frames = [...this.frames.slice(-TRAIL_STEPS - 1), blockbuster.frame(this.state)];
      played.push(this.frame);
    }
    return played;
  }

  replayText(): string {
    const ending = { hash: hashState(blockbuster, this.state), outcome: blockbuster.outcome(this.state), faults: [] };
    return formatReplay(this.recorder.toReplay(ending));
  }

  dispose(): void {
    blockbuster.dispose(this.state);
  }

  private pace(): number {
    const { plane, step, isOver } = this.frame;
    if (plane.crash === null || isOver) return 1;
    return Math.min(1, SLOWEST + (1 - SLOWEST) * ((step - plane.crash.firstStep) / SLOW_STEPS) ** 2);
  }
}
