import type { Game } from '../core/game.ts';
import { parseConfig, type ScraplineConfig } from './config.ts';
import { eventsOf } from './events.ts';
import { fields } from './fields.ts';
import { frame } from './frame.ts';
import { generateArena } from './generator.ts';
import { SEATS, TICKS_PER_SECOND } from './grid.ts';
import { EVENT_TYPES } from './happenings.ts';
import { KNOBS } from './knobs.ts';
import { MAP_CLASSES } from './map-classes.ts';
import { parseMap } from './map-file.ts';
import { scraplineActions } from './notation.ts';
import type { Orders } from './orders.ts';
import { ENDINGS, outcome } from './outcome.ts';
import { rulesOf } from './rules.ts';
import { load, RULES_VERSION, save } from './save.ts';
import { NO_REMARK, startBoard, type ScraplineState, type ScraplineView } from './state.ts';
import { step } from './step.ts';

export const scrapline = {
  id: 'scrapline',
  title: 'Scrapline',
  rulesVersion: RULES_VERSION,
  knobs: KNOBS,
  stepsPerSecond: TICKS_PER_SECOND,
  seats: { min: SEATS, max: SEATS },
  maps: MAP_CLASSES.map(({ name }) => name),
  endings: ENDINGS,
  eventTypes: EVENT_TYPES,
  actions: scraplineActions,
  faultCosts: 'step',
  parseMap,
  parseConfig,
  start: (config, seed) => ({
    board: startBoard(rulesOf(config), generateArena(config, seed)),
    remarks: [NO_REMARK, NO_REMARK],
  }),
  isActive: ({ board }) => board.ending === null,
  step,
  view: ({ board, remarks }, seat): ScraplineView => ({
    seat: seat === 'all' ? null : seat,
    board,
    remarks: [seat === 1 ? null : remarks[0], seat === 0 ? null : remarks[1]],
  }),
  frame,
  events: eventsOf,
  outcome,
  fields,
  copy: ({ board, remarks }, into) => ({ board: board.clone(into?.board), remarks: [...remarks] }),
  save,
  load,
} satisfies Game<ScraplineConfig, ScraplineState, Orders, ScraplineView>;
