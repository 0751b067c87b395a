import { z } from 'zod';
import { recordBots } from '../../bots/core/play.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { loadField, matchOf } from './field.ts';
import { PlanOrder } from './order.ts';
import { openResults, readPlan, readRun } from './store.ts';
import { MAX_PAGE_MATCHES, type MatchPage, type MatchQuery } from './types.ts';

const USUAL_PAGE_MATCHES = 50;

/** A page of a run's matches, in plan order. The filters are worked out from the plan, so only the page is read. */
export async function readMatches(folder: string, query: MatchQuery = {}): Promise<MatchPage> {
  const plan = readPlan(folder);
  const querySchema = z.strictObject({
    offset: z.int().min(0).default(0),
    limit: numberUpTo(MAX_PAGE_MATCHES).default(USUAL_PAGE_MATCHES),
    entrants: z.array(numberUpTo(plan.entrants.length - 1)).default([]),
    map: numberUpTo(plan.configs.length - 1).optional(),
  });
  const { offset, limit, entrants, map } = parseWith(querySchema, query);

  const run = await readRun(folder);
  const results = openResults(folder, plan);
  const selection = new PlanOrder(plan).select(entrants, map);
  const total = selection.countWithin(run.matches);
  const matches = Array.from({ length: Math.max(0, Math.min(limit, total - offset)) }, (_, at) => {
    const match = results.find(selection.indexOf(offset + at));
    return { ...match, mapName: run.maps[match.map] };
  });
  return { total, offset, matches };
}

/** Plays one of a run's matches again, which costs less than keeping every replay, and checks that it is the same. */
export async function replayOf(folder: string, index: number): Promise<Replay> {
  const plan = readPlan(folder);
  const { matches } = await readRun(folder);
  if (!Number.isInteger(index) || index < 0 || index >= matches) {
    const played = matches === 0 ? 'none has been played yet' : `it has matches 0 to ${matches - 1}`;
    throw new InputError(`${folder}: this run has no match ${index}: ${played}.`);
  }
  const stored = openResults(folder, plan).find(index);
  const labels = stored.entrants.map((entrant) => plan.entrants[entrant].label);
  const { result, replay } = recordBots(matchOf(await loadField(plan), stored), labels);
  if (result.hash !== stored.hash) {
    throw new InputError(
      `${folder}: match ${index} now ends with the hash ${result.hash}, and the run has ${stored.hash}: the bots or ` +
        'the rules have changed since. Start a new run, or use the Fizzlab that made this one.',
    );
  }
  return replay;
}

function numberUpTo(max: number): z.ZodInt {
  const range = `it must be a whole number from 0 to ${max}.`;
  return z.int(range).min(0, range).max(max, range);
}
