import { within } from '../core/errors.ts';
import type { GameConfig } from '../core/game.ts';
import { resolveKnobs } from '../core/knobs.ts';
import { unknownName } from '../core/names.ts';
import { isRecord } from '../core/schema.ts';
import { setupParser } from '../core/setup.ts';
import { parseArena, parseFile, type Arena } from './data/arena.ts';
import { parseCardSet, SET_FORMAT } from './data/card-set.ts';
import { ARENAS, CAMPAIGN, SET } from './data/shipped.generated.ts';
import { SEATS } from './grid.ts';
import { knobsOf } from './knobs.ts';

/** The map holds the whole card set, so a replay outlives any edit to the shipped one. */
export interface BrimstoneConfig extends GameConfig {
  readonly maxSteps: number | null;
  readonly map: Arena;
}

const parseSetup = setupParser('Brimstone', SEATS);

export function parseConfig(raw: unknown): BrimstoneConfig {
  const { seats, maxSteps, map: chosen, knobs } = parseSetup(raw);
  const map = findArena(chosen);
  return { seats, maxSteps, map, knobs: resolveKnobs(knobsOf(map.set), knobs) };
}

/** An encounter can be named too, though it is no fair ground for a tournament. */
function findArena(chosen: unknown = ARENAS[0].name): Arena {
  if (typeof chosen !== 'string') return within('map', () => parseArena(chosen, SET));
  const arenas = [...ARENAS, ...CAMPAIGN.encounters.map(({ arena }) => arena)];
  const names = arenas.map(({ name }) => name);
  if (!names.includes(chosen)) throw unknownName('map', chosen, names);
  return { ...arenas[names.indexOf(chosen)], set: SET };
}

/** A card set alone is played on an empty board. */
export function parseMap(text: string, source: string): Arena {
  return parseFile(text, source, (raw) =>
    isRecord(raw) && raw.format === SET_FORMAT
      ? { ...ARENAS[0], name: 'open ground', obstacles: [], set: parseCardSet(raw) }
      : parseArena(raw, SET),
  );
}
