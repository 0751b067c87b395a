import type { Escape, Explanation } from '../../core/analyst.ts';
import { InputError } from '../../core/errors.ts';
import type { Timeline } from '../../core/replay/timeline.ts';
import { fizzActions, type FizzAction } from '../actions.ts';
import { STEPS_PER_SECOND, TILE_UNITS, type Point } from '../grid.ts';
import { formatInputs } from '../scenario/inputs.ts';
import { copyState } from '../state.ts';
import { step } from '../step.ts';
import { traceCauses, type Death } from './causes.ts';
import { EscapeSearch } from './escape.ts';
import { Round } from './round.ts';

// Budgets, in simulated steps.
const MOVE_BUDGET = 1_500_000;
const DROP_BUDGET = 500_000;
/** These two bound the depth of the search under knobs that make a fuse very long. */
const MAX_STEPS_AFTER = 300;
const MAX_STEPS_BEFORE = 900;

export function explain(timeline: Timeline, deathStep: number, seat: number): Explanation {
  const round = new Round(timeline, Math.min(deathStep, timeline.steps));
  const death = round.events.find(
    (event): event is Death => event.type === 'death' && event.step === deathStep && event.seats[0] === seat,
  );
  if (death === undefined) throw new InputError(`seat ${seat} does not die in step ${deathStep}.`);

  // To escape is to outlive every can that was on the board at the death, not just to die a step later.
  const { fuseSteps, foamSteps } = round.stateAt(deathStep).rules.knobs;
  const goalStep = deathStep + Math.min(MAX_STEPS_AFTER, fuseSteps + foamSteps);
  const earliest = Math.max(round.first + 1, deathStep - MAX_STEPS_BEFORE);
  // Every drop makes a world of its own, so drops are tried second, and only for starts that moves alone cannot save.
  const moving = new EscapeSearch(round, seat, goalStep, false, MOVE_BUDGET).findLast(deathStep, earliest);
  const dropping = new EscapeSearch(round, seat, goalStep, true, DROP_BUDGET).findLast(deathStep, moving.step + 1);
  const found = dropping.actions === undefined ? moving : dropping;
  const escape = found.actions === undefined ? null : playEscape(round, seat, found.step, found.actions);

  const sentences = [
    escape
      ? describeEscape(round, seat, escape, deathStep)
      : `No moves or kicks from step ${moving.step + 1} on escape.`,
  ];
  if (escape !== null && escape.aliveThrough < goalStep) {
    sentences.push(`It works by outlasting the others: the round then ends in step ${escape.aliveThrough}.`);
  }
  if (escape === null && moving.isCutShort) sentences.push('The search ran out of its budget before earlier steps.');
  if (dropping.isCutShort)
    sentences.push(
      `The search could not try every way of dropping a can, so one that starts by step ${dropping.step} might also work.`,
    );
  const isProven = !dropping.isCutShort && (escape !== null || moving.step === round.first);
  return { step: deathStep, seat, causes: traceCauses(round, death), escape, verdict: sentences.join(' '), isProven };
}

function playEscape(round: Round, seat: number, start: number, actions: readonly FizzAction[]): Escape {
  let state = copyState(round.stateAt(start - 1));
  const position = (): Point => [state.board.chuggers[seat].x / TILE_UNITS, state.board.chuggers[seat].y / TILE_UNITS];
  const path = [position()];
  actions.forEach((action, index) => {
    state = round.underKnobsOf(state, start + index);
    step(
      state,
      state.board.chuggers.map((one) => (one.seat === seat ? action : round.inputOf(one.seat, start + index))),
    );
    path.push(position());
  });
  return {
    step: start,
    inputs: formatInputs(actions) || 'wait',
    actions,
    path,
    aliveThrough: start + actions.length - 1,
  };
}

function describeEscape(round: Round, seat: number, { step: start }: Escape, deathStep: number): string {
  const steps = deathStep - start;
  const seconds = (steps / STEPS_PER_SECOND).toFixed(1);
  const when =
    steps === 0
      ? 'the very step of the death'
      : `${steps} ${steps === 1 ? 'step' : 'steps'} (${seconds}\u00a0s) before the death`;
  const pressed = fizzActions.format(round.inputOf(seat, start));
  return `The last chance was step ${start}, ${when}. After its input, "${pressed}", no move could save the player.`;
}
