// The HQs face each other along the diagonal from the top left. A tile's depth, x + y, says how far along that it lies,
// and its offset, x - y, how far to the side. Only seat 0's half is drawn; the other is its twin.
import { createRandom, randomIndex, type Random } from '../core/random.ts';
import { makeArena, type Arena, type EnergyNode } from './arena.ts';
import type { ScraplineConfig } from './config.ts';
import { distance, distanceToSquare, NO_TILE, SIZE, squareTiles, TILE_COUNT, tileAt, xOf, yOf } from './grid.ts';
import type { MapClass } from './map-classes.ts';

const CENTRE_DEPTH = SIZE - 1;
/** A ridge fills this depth and the next. */
export const RIDGE_DEPTH = 18;
/** Any nearer, and a miner would hardly have to travel. */
const HOME_NODE_DISTANCES = [4, 5];
const FLANK_OFFSETS = [11, 13, 15, 17];
const LUMP_CHANCE = 0.35;
/** In open tiles on every side of a boulder, so that it can close nothing off. */
const BOULDER_CLEARANCE = 2;
const BOULDER_TRIES = 6;
const BOULDER_SHAPES = [[0], [0, 1], [0, SIZE], [0, 1, SIZE], [0, 1, SIZE + 1]];

const depthOf = (tile: number): number => xOf(tile) + yOf(tile);
const offsetOf = (tile: number): number => xOf(tile) - yOf(tile);
const pick = <T>(random: Random, choices: readonly T[]): T => choices[randomIndex(random, choices.length)];

/** `NO_TILE` off the board, and where the two differ in parity. */
function tileBy(depth: number, offset: number): number {
  return (depth + offset) % 2 === 0 ? tileAt((depth + offset) / 2, (depth - offset) / 2) : NO_TILE;
}

/** Behind the ridge, clear of it and of the board's edge. */
const HOME_GROUND = Array.from({ length: TILE_COUNT }, (_, tile) => tile).filter(
  (tile) => depthOf(tile) <= RIDGE_DEPTH - 3 && xOf(tile) > 0 && yOf(tile) > 0,
);

/** Its shape depends on the class and the seed alone, so that matches which differ in a knob are on the same ground. */
export function generateArena({ map, knobs }: ScraplineConfig, seed: string): Arena {
  const random = createRandom('arena', map.seed ?? seed, map.name);
  const hq = placeHq(map, random);
  const home = (side: number): EnergyNode => ({
    tile: placeHomeNode(hq, side, random),
    full: Math.round(knobs.homeNode * map.homeRichness),
  });
  const centre = (offset: number, energy: number): EnergyNode => ({
    tile: tileBy(CENTRE_DEPTH, offset),
    full: Math.round(energy * map.centreRichness),
  });
  const nodes = [home(1), home(-1), centre(1, knobs.coreNode), centre(pick(random, FLANK_OFFSETS), knobs.flankNode)];
  const ridge = raiseRidge(map, random);
  const boulders = scatterBoulders(map, random, [...squareTiles(hq), ...nodes.map(({ tile }) => tile), ...ridge]);
  return makeArena(hq, [...ridge, ...boulders], nodes);
}

/** The top left tile of seat 0's HQ, before a seed moves it aside. */
export function usualHq({ separation }: MapClass): number {
  const depth = CENTRE_DEPTH - 2 - separation / 2;
  return tileBy(depth, depth % 2);
}

function placeHq(map: MapClass, random: Random): number {
  const usual = usualHq(map);
  const places = [-2, 0, 2].map((aside) => tileBy(depthOf(usual), offsetOf(usual) + aside));
  return pick(
    random,
    places.filter((tile) => HOME_GROUND.includes(tile)),
  );
}

function placeHomeNode(hq: number, side: number, random: Random): number {
  const fits = (tile: number): boolean =>
    HOME_NODE_DISTANCES.includes(distanceToSquare(tile, hq)) && side * (offsetOf(tile) - offsetOf(hq)) >= 3;
  return pick(random, HOME_GROUND.filter(fits));
}

/** A wall across the board, with a corridor somewhere in each of its equal parts. */
function raiseRidge({ corridors, corridorWidth }: MapClass, random: Random): number[] {
  const first = -RIDGE_DEPTH;
  const partLength = Math.floor((2 * RIDGE_DEPTH + 1) / corridors);
  // One lane is two tiles of the ridge, whose offsets differ by one.
  const gapLength = 2 * corridorWidth;
  const gaps = Array.from(
    { length: corridors },
    (_, part) => first + part * partLength + 1 + randomIndex(random, partLength - gapLength - 1),
  );
  const isNearGap = (offset: number, reach: number): boolean =>
    gaps.some((start) => offset >= start - reach && offset < start + gapLength + reach);

  const tiles: number[] = [];
  for (let offset = first - 1; offset <= 1 - first; offset++) {
    if (isNearGap(offset, 0)) continue;
    tiles.push(tileBy(RIDGE_DEPTH, offset), tileBy(RIDGE_DEPTH + 1, offset));
    if (random() >= LUMP_CHANCE || isNearGap(offset, 1)) continue;
    tiles.push(tileBy(RIDGE_DEPTH - 1, offset), tileBy(RIDGE_DEPTH + 2, offset));
  }
  return tiles.filter((tile) => tile !== NO_TILE);
}

function scatterBoulders({ boulders }: MapClass, random: Random, solids: readonly number[]): number[] {
  const placed: number[] = [];
  const isClear = (tile: number): boolean => {
    const isApart = (solid: number): boolean => distance(tile, solid) > BOULDER_CLEARANCE + 1;
    return depthOf(tile) < RIDGE_DEPTH - 2 && solids.every(isApart) && placed.every(isApart);
  };
  for (let boulder = 0; boulder < boulders; boulder++) {
    for (let attempt = 0; attempt < BOULDER_TRIES; attempt++) {
      const corner = pick(random, HOME_GROUND);
      const tiles = pick(random, BOULDER_SHAPES).map((step) => corner + step);
      if (!tiles.every(isClear)) continue;
      placed.push(...tiles);
      break;
    }
  }
  return placed;
}
