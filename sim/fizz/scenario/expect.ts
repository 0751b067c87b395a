import type { Position } from '../frame-types.ts';
import { TILE_UNITS } from '../grid.ts';
import type { Amount, Expectation } from './format.ts';

export interface ScenarioFrame extends Position {
  readonly scenario: string;
  /** Counted from the scenario's own start. */
  readonly step: number;
}

export interface Mismatch {
  readonly after: number;
  /** Such as `players[0].x`. */
  readonly path: string;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** Positions are whole units, so a typed decimal means the nearest one. */
const TOLERANCE = 0.5 / TILE_UNITS;

export function mismatches(expectation: Expectation, frame: ScenarioFrame): Mismatch[] {
  const { after, grid = [], tiles = {}, players = [] } = expectation;
  const found: Mismatch[] = [];
  const compare = <T>(path: string, expected: T | undefined, actual: unknown, agree = matches): void => {
    if (expected !== undefined && !agree(expected, actual)) found.push({ after, path, expected, actual });
  };

  for (const key of ['scenario', 'step', 'result'] as const) compare(key, expectation[key], frame[key]);
  grid.forEach((row, y) => compare(`grid[${y}]`, row, frame.grid[y]));
  for (const [place, glyph] of Object.entries(tiles)) {
    const [x, y] = place.split(',').map(Number);
    compare(`tiles[${x},${y}]`, glyph, frame.grid[y]?.[x] ?? null);
  }
  players.forEach((player, seat) => {
    for (const key of Object.keys(player) as (keyof typeof player)[]) {
      compare(`players[${seat}].${key}`, player[key], frame.players[seat][key]);
    }
  });
  for (const key of ['cans', 'foam', 'pickups'] as const) compare(key, expectation[key], frame[key], matchesInAnyOrder);
  return found;
}

function matches(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) return expected.every((part, index) => matches(part, (actual as unknown[])[index]));
  if (typeof actual !== 'number' || expected === null || typeof expected === 'string') return expected === actual;
  const amount = expected as Amount;
  const { min = -Infinity, max = Infinity } = typeof amount === 'number' ? { min: amount, max: amount } : amount;
  return actual >= min - TOLERANCE && actual <= max + TOLERANCE;
}

/** A bipartite matching, because with ranges one item may fit several expectations. */
function matchesInAnyOrder(expected: unknown, actual: unknown): boolean {
  const [wanted, items] = [expected as unknown[], actual as unknown[]];
  const claimedBy = new Map<number, unknown>();
  const claim = (want: unknown, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !matches(want, item)) return false;
      tried.add(index);
      if (claimedBy.has(index) && !claim(claimedBy.get(index), tried)) return false;
      claimedBy.set(index, want);
      return true;
    });
  return wanted.length === items.length && wanted.every((want) => claim(want, new Set()));
}
