import type { Game } from '../core/game.ts';
import { fizzActions, type FizzAction } from './actions.ts';
import { MIN_SEATS, parseConfig, type FizzConfig } from './config.ts';
import { EVENT_TYPES, eventsOf } from './event-text.ts';
import { fields } from './fields.ts';
import { frame } from './frame.ts';
import { STEPS_PER_SECOND } from './grid.ts';
import { MAX_SEATS, NOBODY, Phase } from './kinds.ts';
import { KNOBS } from './knobs.ts';
import { parseMap } from './maps/parse.ts';
import { SHIPPED_MAPS } from './maps/shipped.generated.ts';
import { ENDINGS, outcome } from './outcome.ts';
import { rulesOf } from './rules.ts';
import { RULES_VERSION, load, save } from './save.ts';
import { startMatch } from './stages/rounds.ts';
import { FizzState, copyState, type FizzView } from './state.ts';
import { step } from './step.ts';

export const fizz = {
  id: 'fizz',
  title: 'Fizz Frenzy',
  rulesVersion: RULES_VERSION,
  knobs: KNOBS,
  stepsPerSecond: STEPS_PER_SECOND,
  seats: { min: MIN_SEATS, max: MAX_SEATS },
  maps: SHIPPED_MAPS.map(({ name }) => name),
  endings: ENDINGS,
  eventTypes: EVENT_TYPES,
  actions: fizzActions,
  faultCosts: 'match',
  parseMap,
  parseConfig,
  start(config, seed) {
    const state = new FizzState(rulesOf(config));
    startMatch(state, seed);
    return state;
  },
  isActive: ({ board }, seat) => board.phase === Phase.Playing && board.chuggers[seat].alive,
  step,
  view: (state, seat) => state.viewFor(seat === 'all' ? NOBODY : seat),
  frame,
  events: eventsOf,
  outcome,
  fields,
  copy: copyState,
  save,
  load,
} satisfies Game<FizzConfig, FizzState, FizzAction, FizzView>;
