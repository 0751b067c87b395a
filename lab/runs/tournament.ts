import { z } from 'zod';
import { parseWith } from '../../sim/core/schema.ts';
import { hypothesesSchema } from '../stats/hypotheses.ts';
import type { RunKind } from './kind.ts';
import { PlanOrder } from './order.ts';
import { MAX_SEATS, outlineEntrants, outlineMaps, runPlanShape } from './plan-parts.ts';
import { Tally } from './tally.ts';
import type { Plan, RunSummary } from './types.ts';

const FORMAT = 'fizzlab-tournament';
const VERSION = 1;

/** Defaults are for requests: a plan states all four. */
const statedHypotheses: z.ZodType = z.record(z.enum(['elo0', 'elo1', 'alpha', 'beta']), z.number());

const planSchema: z.ZodType<Plan> = z
  .strictObject({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    ...runPlanShape,
    seats: z.int().min(2).max(MAX_SEATS),
    gauntlet: z.literal(true).optional(),
    sprt: statedHypotheses.pipe(hypothesesSchema).optional(),
  })
  .refine(({ sprt, entrants }) => sprt === undefined || entrants.length === 2, 'a test has two entrants.')
  .refine(({ seats, entrants }) => seats <= entrants.length, 'there are more seats than entrants.')
  .refine(({ seats, configs }) => configs.every((config) => config.seats === seats), 'a config has other seats.');

export const TOURNAMENT: RunKind<Plan, RunSummary> = {
  format: FORMAT,
  version: VERSION,
  check: (raw) => void parseWith(planSchema, raw),
  // The default number of matches follows from the rest, so it comes last.
  outline: (plan) => ({
    kind: plan.sprt ? 'sprt' : plan.gauntlet ? 'gauntlet' : 'tournament',
    ...plan.sprt,
    ...outlineEntrants(plan),
    seats: plan.seats,
    ...outlineMaps(plan),
    seed: plan.seed,
    matches: plan.matches,
  }),
  order: (plan) => new PlanOrder(plan),
  tally: (plan, game) => new Tally(plan, game),
  stage(plan, game) {
    const configs = plan.configs.map((config) => game.parseConfig(config));
    return { configOf: ({ map }) => configs[map] };
  },
};
