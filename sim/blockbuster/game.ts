import { InputError } from '../core/errors.ts';
import type { Game, Metric, Outcome } from '../core/game.ts';
import { KNOBS, MAPS, parseConfig, type BlockbusterConfig } from './config.ts';
import { formatControls, parseControls, type Controls } from './controls.ts';
import { EVENT_TYPES } from './events.ts';
import { fields } from './fields.ts';
import { frame } from './frame.ts';
import { STEPS_PER_SECOND } from './room.ts';
import { load, RULES_VERSION, save } from './save.ts';
import { starsOf } from './stages/scoring.ts';
import { start } from './start.ts';
import { copyState, copyView, isOver, type BlockbusterState, type BlockbusterView } from './state.ts';
import { step } from './step.ts';

/** It can be listed at once, and played after `loadRapier`. */
export const blockbuster = {
  id: 'blockbuster',
  title: 'Blockbuster',
  rulesVersion: RULES_VERSION,
  knobs: KNOBS,
  stepsPerSecond: STEPS_PER_SECOND,
  seats: { min: 1, max: 1 },
  maps: MAPS,
  endings: { starred: 'A star or more', starless: 'No star', stopped: 'Out of steps' },
  eventTypes: EVENT_TYPES,
  actions: { parse: parseControls, format: formatControls },
  faultCosts: 'match',
  parseMap(_text, source) {
    throw new InputError(`${source}: Blockbuster has no map files. The seed lays out the city.`);
  },
  parseConfig,
  start,
  isActive: (state) => !isOver(state),
  step,
  view: copyView,
  frame,
  events: ({ events }) => events,
  outcome,
  fields,
  copy(state, into) {
    if (into !== state) into?.physics.dispose();
    return copyState(state);
  },
  save,
  load,
  dispose: ({ physics }) => physics.dispose(),
} satisfies Game<BlockbusterConfig, BlockbusterState, Controls, BlockbusterView>;

function outcome(state: BlockbusterState): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { phase, steps, total, bestChain, calledShots } = state.session;
  const stars = starsOf(state);
  const ending = phase !== 'over' ? 'stopped' : stars > 0 ? 'starred' : 'starless';
  const winner = ending === 'starred' ? 0 : null;
  const counts = Object.entries({ ...total, stars, bestChain, calledShots });
  return {
    winner,
    places: [1],
    scores: [total.score],
    reason: ending,
    rounds: [{ winner, ending, steps }],
    metrics: Object.fromEntries(counts.map(([name, count]): [string, Metric] => [name, { total: count, count: 1 }])),
  };
}
