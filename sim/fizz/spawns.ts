import { tilesApart } from './grid.ts';

/** The `seats` spawns whose closest pair is farthest apart, in reading order. Of equal choices, the first. */
export function chooseSpawns(spawns: readonly number[], seats: number): number[] {
  let best: number[] = [];
  for (const choice of choices(spawns, seats)) {
    if (best.length === 0 || closestPair(choice) > closestPair(best)) best = choice;
  }
  return best;
}

function choices(tiles: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return tiles.flatMap((first, index) => choices(tiles.slice(index + 1), count - 1).map((rest) => [first, ...rest]));
}

function closestPair(tiles: readonly number[]): number {
  return Math.min(...choices(tiles, 2).map(([from, to]) => tilesApart(from, to)));
}
