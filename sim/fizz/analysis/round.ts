import type { TimedEvent, Timeline } from '../../core/replay/timeline.ts';
import type { FizzAction } from '../actions.ts';
import type { FizzConfig } from '../config.ts';
import type { FizzEvent } from '../frame-types.ts';
import { load, save } from '../save.ts';
import type { FizzState } from '../state.ts';

export type RoundEvent = TimedEvent & FizzEvent;

/** The round of a replay that a step belongs to. Steps count from the match's start. */
export class Round {
  /** The step that laid it out, and its last one on record. */
  readonly first: number;
  readonly last: number;
  readonly events: readonly RoundEvent[];

  constructor(
    readonly timeline: Timeline,
    step: number,
  ) {
    const all = timeline.events as RoundEvent[];
    this.first = step - this.stateAt(step).board.step;
    this.last = all.find((event) => event.type === 'roundEnd' && event.step >= step)?.step ?? timeline.steps;
    this.events = all.filter((event) => event.step >= this.first && event.step <= this.last);
  }

  /** Valid until the timeline's next seek. */
  stateAt(step: number): FizzState {
    return this.timeline.stateAt(step) as FizzState;
  }

  /** The state, ready for `step`: in a fork, the knobs may have changed just before it. */
  underKnobsOf(state: FizzState, step: number): FizzState {
    const config = this.timeline.script.configAfter(step - 1) as FizzConfig;
    return config === state.rules.config ? state : load(config, save(state));
  }

  /** Past the round's end the record belongs to another round, so nobody presses anything. */
  inputOf(seat: number, step: number): FizzAction {
    return step > this.last ? 0 : ((this.timeline.script.lanes[seat][step - 1] as FizzAction | null) ?? 0);
  }
}
