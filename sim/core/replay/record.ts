import type { Game, GameConfig, Outcome } from '../game.ts';
import { hashState } from '../hash.ts';
import type { Fault, MatchWatcher } from '../match.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Checkpoint, type KnobChange, type Replay } from './format.ts';
import { formatLane } from './lane.ts';

/** Hashing every step would cost several times the step itself. */
const CHECKPOINT_STEPS = 150;

/** Where a recording stops. */
export interface Ending {
  readonly hash: string;
  /** Undefined if the match is not over. */
  readonly outcome: Outcome | undefined;
  readonly faults: readonly Fault[];
}

/** Watches a match and makes its replay. */
export class Recorder implements MatchWatcher {
  private readonly actionIndexes = new Map<string | null, number>();
  private readonly checkpoints: Checkpoint[] = [];
  private lanes: number[][];
  private steps = 0;

  constructor(
    private readonly game: Game,
    private readonly config: GameConfig,
    private readonly seed: string,
    private readonly players: readonly string[],
  ) {
    this.lanes = players.map(() => []);
  }

  onStart(state: unknown): void {
    this.addCheckpoint(hashState(this.game, state));
  }

  onStep(state: unknown, actions: readonly unknown[]): void {
    actions.forEach((action, seat) => this.lanes[seat].push(this.indexOf(action)));
    if (++this.steps % CHECKPOINT_STEPS === 0) this.addCheckpoint(hashState(this.game, state));
  }

  /** The replay so far. Recording may go on afterwards. */
  toReplay({ hash, outcome, faults }: Ending, changes: readonly KnobChange[] = []): Replay {
    const { steps } = this;
    return {
      format: REPLAY_FORMAT,
      version: REPLAY_VERSION,
      game: this.game.id,
      rulesVersion: this.game.rulesVersion,
      seed: this.seed,
      players: this.players,
      config: this.config,
      ...(changes.length > 0 && { changes }),
      result: outcome ? { steps, winner: outcome.winner, hash } : { steps, winner: null, hash, unfinished: true },
      faults: [...faults],
      actions: [...this.actionIndexes.keys()],
      checkpoints: [...this.checkpoints, ...(this.lanes[0].length > 0 ? [this.checkpoint(hash)] : [])],
    };
  }

  private indexOf(action: unknown): number {
    const text = action === null ? null : this.game.actions.format(action);
    const index = this.actionIndexes.get(text) ?? this.actionIndexes.size;
    this.actionIndexes.set(text, index);
    return index;
  }

  private addCheckpoint(hash: string): void {
    this.checkpoints.push(this.checkpoint(hash));
    this.lanes = this.lanes.map(() => []);
  }

  private checkpoint(hash: string): Checkpoint {
    return { step: this.steps, hash, inputs: this.lanes.map(formatLane) };
  }
}
