import type { Frame, Game, Outcome } from '../game.ts';
import { hashState } from '../hash.ts';
import type { KnobValues } from '../knobs.ts';
import { Table, type Fault, type Player } from '../match.ts';
import type { KnobChange, Replay } from './format.ts';
import { Recorder } from './record.ts';
import { reconfigure, withKnobs, type Script } from './script.ts';

export interface ForkSeat {
  /** As the fork's replay will name it. */
  readonly name: string;
  /** Left out: the seat repeats its recorded inputs, whatever happens, and idles when they run out. */
  readonly player?: Player;
}

export interface ForkPlan {
  /** The last step that it shares with the original. */
  readonly step: number;
  readonly seats: readonly ForkSeat[];
  /** Those that change. */
  readonly knobs?: KnobValues;
}

/**
 * A match that leaves a replay at some step and plays on. Its players are shown the shared steps too, with their answers
 * ignored, so that a bot arrives knowing what it would know: a fork that changes nothing is the original.
 */
export class Fork {
  /** Steps played, the shared ones included. */
  steps = 0;
  private readonly game: Game;
  private readonly table: Table;
  private readonly recorder: Recorder;
  private readonly changes: KnobChange[];
  private state: unknown;

  constructor(
    private readonly original: Script,
    private readonly plan: ForkPlan,
  ) {
    const { game, config, replay } = original;
    const recorded = (seat: number): Player => ({ act: () => original.lanes[seat][this.steps] ?? null });
    const names = plan.seats.map(({ name }) => name);
    this.game = game;
    this.table = new Table(
      game,
      plan.seats.map(({ player }, seat) => player ?? recorded(seat)),
    );
    this.recorder = new Recorder(game, config, replay.seed, names);
    this.state = original.start();
    this.recorder.onStart(this.state);
    while (this.steps < Math.min(plan.step, original.steps)) {
      this.table.ask(this.state, this.steps + 1);
      this.state = original.play(this.state, ++this.steps);
      this.recorder.onStep(this.state, original.actionsOf(this.steps));
    }

    // The original's later changes belong to the future that the fork leaves.
    const { changes = [] } = replay;
    const knobs = { ...changes.find(({ step }) => step === this.steps)?.knobs, ...plan.knobs };
    this.changes = changes.filter(({ step }) => step < this.steps);
    if (Object.keys(knobs).length === 0) return;
    this.changes.push({ step: this.steps, knobs });
    this.state = reconfigure(game, this.state, withKnobs(game, original.configAfter(this.steps), knobs));
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.state);
  }

  frame(): Frame {
    return this.game.frame(this.game.view(this.state, 'all'));
  }

  /** Plays a step, unless the match is over. */
  advance(): void {
    if (this.outcome !== undefined) return;
    const actions = this.table.ask(this.state, this.steps + 1);
    this.game.step(this.state, actions);
    this.steps++;
    this.recorder.onStep(this.state, actions);
  }

  /** The whole match from its start, as far as it has been played. */
  toReplay(): Replay {
    const shared = this.original.replay.faults.filter(({ step }) => step <= this.plan.step);
    // A bot that failed in the shared steps fails again when it is shown them.
    const isNew = (fault: Fault): boolean =>
      !shared.some(({ seat, step }) => seat === fault.seat && step === fault.step);
    const faults = [...shared, ...this.table.faults.filter(isNew)];
    return this.recorder.toReplay(
      { hash: hashState(this.game, this.state), outcome: this.outcome, faults },
      this.changes,
    );
  }

  dispose(): void {
    this.game.dispose?.(this.state);
  }
}
