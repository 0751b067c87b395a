import type { Fields, Frame, GameEvent, Outcome } from '../game.ts';
import type { Script } from './script.ts';

/** A seek never plays more steps than this. */
const SNAPSHOT_STEPS = 64;

export type TimedEvent = GameEvent & { readonly step: number };

/** Random access to the states of a replay. Any order of seeks gives the states of straight play. */
export class Timeline {
  readonly steps: number;
  /** Undefined if the replay stops before its match is over. */
  readonly outcome: Outcome | undefined;
  /** Every event of the match, in order. */
  readonly events: TimedEvent[] = [];
  private readonly snapshots: unknown[] = [];
  private state: unknown;
  private step = 0;

  constructor(readonly script: Script) {
    const { game } = script;
    this.steps = script.steps;
    this.state = script.start();
    for (;;) {
      if (this.step % SNAPSHOT_STEPS === 0) this.snapshots.push(game.copy(this.state));
      for (const event of game.events(game.view(this.state, 'all'))) this.events.push({ step: this.step, ...event });
      if (this.step === this.steps) break;
      this.state = script.play(this.state, ++this.step);
    }
    this.outcome = game.outcome(this.state);
  }

  /** The state after `step` steps, held to the replay's length. It is valid until the next seek: copy it to keep it. */
  stateAt(step: number): unknown {
    const target = Math.max(0, Math.min(this.steps, Math.floor(step)));
    const snapshot = Math.floor(target / SNAPSHOT_STEPS);
    if (this.step > target || this.step < snapshot * SNAPSHOT_STEPS) {
      this.state = this.script.game.copy(this.snapshots[snapshot], this.state);
      this.step = snapshot * SNAPSHOT_STEPS;
    }
    while (this.step < target) this.state = this.script.play(this.state, ++this.step);
    return this.state;
  }

  frameAt(step: number): Frame {
    const { game } = this.script;
    return game.frame(game.view(this.stateAt(step), 'all'));
  }

  fieldsAt(step: number): Fields {
    return this.script.game.fields(this.stateAt(step));
  }

  dispose(): void {
    for (const state of [this.state, ...this.snapshots]) this.script.game.dispose?.(state);
  }
}
