import { z } from 'zod';
import type { GameConfig } from '../core/game.ts';
import { resolveKnobs } from '../core/knobs.ts';
import { unknownName } from '../core/names.ts';
import { parseWith } from '../core/schema.ts';
import { setupParser } from '../core/setup.ts';
import { SEATS } from './grid.ts';
import { KNOBS, type ScraplineKnobs } from './knobs.ts';
import { MAP_CLASSES, mapClassSchema, type MapClass } from './map-classes.ts';

export interface ScraplineConfig extends GameConfig {
  /** Null leaves the end to the rules, which always reach one. */
  readonly maxSteps: number | null;
  readonly map: MapClass;
  readonly knobs: ScraplineKnobs;
}

const parseSetup = setupParser('Scrapline', SEATS);

export function parseConfig(raw: unknown): ScraplineConfig {
  const { seats, maxSteps, map, knobs } = parseSetup(raw);
  return { seats, maxSteps, map: findClass(map), knobs: resolveKnobs(KNOBS, knobs) };
}

function findClass(chosen: unknown = MAP_CLASSES[0].name): MapClass {
  if (typeof chosen !== 'string') return parseWith(z.object({ map: mapClassSchema }), { map: chosen }).map;
  const names = MAP_CLASSES.map(({ name }) => name);
  if (!names.includes(chosen)) throw unknownName('map', chosen, names);
  return MAP_CLASSES[names.indexOf(chosen)];
}
