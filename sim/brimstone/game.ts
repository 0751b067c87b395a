import type { Game, Outcome } from '../core/game.ts';
import { Count, ENDINGS, type Battle } from './battle.ts';
import { formatCommand, parseCommand, type Command } from './command.ts';
import { parseConfig, parseMap, type BrimstoneConfig } from './config.ts';
import { ARENAS, SET } from './data/shipped.generated.ts';
import { eventsOf } from './events.ts';
import { frame } from './frame.ts';
import { padOf, SEATS } from './grid.ts';
import { EVENT_TYPES } from './happenings.ts';
import { knobsOf } from './knobs.ts';
import { fields, load, RULES_VERSION, save } from './save.ts';
import { start } from './start.ts';
import { step } from './step.ts';
import { view, type BrimstoneView } from './view.ts';

export const brimstone = {
  id: 'brimstone',
  title: 'Brimstone',
  rulesVersion: RULES_VERSION,
  knobs: knobsOf(SET),
  stepsPerSecond: null,
  seats: { min: SEATS, max: SEATS },
  maps: ARENAS.map(({ name }) => name),
  endings: ENDINGS,
  eventTypes: EVENT_TYPES,
  actions: { parse: parseCommand, format: formatCommand },
  faultCosts: 'match',
  parseMap,
  parseConfig,
  start,
  isActive: (battle, seat) => battle.ending === null && battle.seat === seat,
  step,
  view,
  frame,
  events: eventsOf,
  outcome,
  fields,
  copy: (battle, into?) => battle.clone(into),
  save,
  load,
} satisfies Game<BrimstoneConfig, Battle, Command, BrimstoneView>;

function outcome(battle: Battle): Outcome | undefined {
  const { ending, winner, counts } = battle;
  if (ending === null) return undefined;
  return {
    winner,
    places: [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1],
    scores: [battle.hp[padOf(0)], battle.hp[padOf(1)]],
    reason: ending,
    rounds: [{ winner, ending, steps: counts[Count.step] }],
    metrics: {
      turns: { total: counts[Count.turn], count: 1 },
      heroDefeatRate: { total: Number(ending === 'hero'), count: 1 },
    },
  };
}
