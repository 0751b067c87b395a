import { z } from 'zod';
import { parseWith } from '../../sim/core/schema.ts';
import { kindOf } from './kinds.ts';
import { countWithin } from './selection.ts';
import { mapNamesOf } from './plan-parts.ts';
import { openResults, readPlan, readRun } from './store.ts';
import { MAX_PAGE_MATCHES, type MatchPage, type MatchQuery } from './types.ts';

const USUAL_PAGE_MATCHES = 50;

/** A page of a run's matches, in plan order. The filters are worked out from the plan, so only the page is read. */
export async function readMatches(folder: string, query: MatchQuery = {}): Promise<MatchPage> {
  const plan = readPlan(folder);
  const points = 'points' in plan ? plan.points.length : 0;
  const querySchema = z.strictObject({
    offset: z.int().min(0).default(0),
    limit: numberUpTo(MAX_PAGE_MATCHES).default(USUAL_PAGE_MATCHES),
    entrants: z.array(numberUpTo(plan.entrants.length - 1)).default([]),
    map: numberUpTo(plan.configs.length - 1).optional(),
    point: (points > 0 ? numberUpTo(points - 1) : z.never('only a sweep has points.')).optional(),
  });
  const { offset, limit, ...filter } = parseWith(querySchema, query);

  const run = await readRun(folder);
  const results = openResults(folder, plan);
  const selection = kindOf(plan).order(plan).select(filter);
  const total = countWithin(selection, run.matches);
  const mapNames = mapNamesOf(plan);
  const matches = Array.from({ length: Math.max(0, Math.min(limit, total - offset)) }, (_, at) => {
    const { index, entrants, map, seed, point, winner, places, scores, steps, rounds, hash, faults } = results.find(
      selection(offset + at),
    );
    const pairing = { entrants, map, mapName: mapNames[map], seed, ...(point !== undefined && { point }) };
    return { index, ...pairing, winner, places, ...(scores && { scores }), steps, rounds, hash, faults };
  });
  return { total, offset, matches };
}

function numberUpTo(max: number): z.ZodInt {
  const range = `it must be a whole number from 0 to ${max}.`;
  return z.int(range).min(0, range).max(max, range);
}
