import type { Board, Scene } from '../../../app/boards/core/board.ts';
import { loadBoard } from '../../../app/boards/index.ts';
import type { Frame, GameConfig, GameEvent } from '../../../sim/core/game.ts';
import { parseReplay, type Replay } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { Timeline } from '../../../sim/core/replay/timeline.ts';
import { verifyReplay, type Verdict } from '../../../sim/core/replay/verify.ts';
import { loadGame } from '../../../sim/index.ts';
import type { Reel } from './playback.ts';

/** The pace for a game that has no clock of its own. */
const TURNS_PER_SECOND = 2;

/** An event that tells the match's story, with the players' names in its text. */
export interface Moment extends GameEvent {
  readonly step: number;
}

/** A replay made ready to watch. It knows nothing of runs or pages, so a replay from anywhere can be shown. */
export class Viewing implements Reel {
  readonly config: GameConfig;
  readonly steps: number;
  readonly stepsPerSecond: number;
  readonly verdict: Verdict;
  readonly moments: Moment[] = [];
  readonly roundEnds: number[] = [];
  readonly timeline: Timeline;
  private lastScene: Scene | undefined;

  static async open(raw: unknown): Promise<Viewing> {
    const replay = parseReplay(raw);
    const [game, board] = await Promise.all([loadGame(replay.game, replay.rulesVersion), loadBoard(replay.game)]);
    return new Viewing(replay, board, new Script(game, replay));
  }

  private constructor(
    readonly replay: Replay,
    readonly board: Board,
    readonly script: Script,
  ) {
    this.config = script.config;
    this.steps = script.steps;
    this.stepsPerSecond = script.game.stepsPerSecond ?? TURNS_PER_SECOND;
    this.verdict = verifyReplay(script.game, replay);
    this.timeline = new Timeline(script);
    for (let step = 1; step <= this.steps; step++) this.note(this.timeline.frameAt(step));
  }

  /** `position` is in steps. Between two steps, the scene shows the later one on its way. */
  sceneAt(position: number): Scene {
    const step = Math.ceil(position);
    const { config, lastScene, timeline } = this;
    const blend = 1 - (step - position);
    if (lastScene?.frame.step === step) return { ...lastScene, blend };
    // The earlier frame first, so that the timeline only ever moves forward during play.
    const previous = lastScene?.frame.step === step - 1 ? lastScene.frame : timeline.frameAt(step - 1);
    this.lastScene = { config, previous, frame: timeline.frameAt(step), blend };
    return this.lastScene;
  }

  dispose(): void {
    this.timeline.dispose();
  }

  private note(frame: Frame): void {
    const { step, events } = frame;
    if (this.board.status(this.config, frame).result !== null) this.roundEnds.push(step);
    for (const event of events.filter(({ type }) => this.board.highlights.includes(type))) {
      this.moments.push({ ...event, step, text: nameSeats(event.text, this.replay.players) });
    }
  }
}

/** A game's sentences say "seat 1" or "seats 0 and 2", since the rules know no names. */
export function nameSeats(text: string, names: readonly string[]): string {
  return text.replace(/\bseats? (\d+(?:(?:, | and )\d+)*)/gi, (_, seats: string) =>
    seats.replace(/\d+/g, (seat) => names[Number(seat)] ?? `seat ${seat}`),
  );
}
