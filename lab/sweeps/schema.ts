import { z } from 'zod';
import { knobValuesSchema, MAX_SEATS, runPlanShape, seedSchema } from '../runs/plan-parts.ts';
import { MAX_MAPS } from '../runs/types.ts';
import {
  MAX_LINE_UPS,
  MAX_POINTS,
  MAX_SWEEP_MATCHES,
  MAX_TARGETS,
  type SweepPlan,
  type SweepRequest,
} from './types.ts';
import { formatCount } from '../web/text/wording.ts';

export const SWEEP_FORMAT = 'fizzlab-sweep';
export const SWEEP_VERSION = 1;

const MAX_TITLE_LENGTH = 200;
const MAX_AXES = 64;

const atMost = (count: number): string => `a sweep takes at most ${formatCount(count)}.`;
const words = z.string().max(MAX_TITLE_LENGTH, `it can have at most ${MAX_TITLE_LENGTH} characters.`);
const index = z.int().min(0);

const targetsSchema = z
  .array(
    z
      .strictObject({
        metric: z.string(),
        min: z.number().optional(),
        max: z.number().optional(),
        eachMap: z.boolean().optional(),
      })
      .refine(({ min, max }) => min !== undefined || max !== undefined, 'a target needs a "min" or a "max".')
      .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'its "min" is above its "max".'),
  )
  .max(MAX_TARGETS, atMost(MAX_TARGETS));

const precisionSchema = z
  .array(z.strictObject({ metric: z.string(), within: z.number().positive('it must be above 0.') }))
  .max(MAX_TARGETS, atMost(MAX_TARGETS));

const axisSchema = z
  .strictObject({
    knob: z.string(),
    relative: z.boolean().optional(),
    values: z.array(z.number()).min(1, 'it needs a value.').max(MAX_POINTS, atMost(MAX_POINTS)).optional(),
    from: z.number().optional(),
    to: z.number().optional(),
    step: z.number().optional(),
  })
  .refine(
    ({ values, from, to, step }) =>
      values === undefined ? from !== undefined && to !== undefined : (from ?? to ?? step) === undefined,
    'give either "values", or "from" and "to".',
  )
  .transform(({ knob, relative, values, from = 0, to = 0, step }) =>
    values === undefined ? { knob, relative, from, to, step } : { knob, relative, values },
  );

/** A request may come from a web page, so its type proves nothing. */
export const requestSchema: z.ZodType<SweepRequest> = z.strictObject({
  game: z.string(),
  title: words.optional(),
  lineUps: z.array(z.array(z.string())).min(1, 'a sweep needs bots.').max(MAX_LINE_UPS, atMost(MAX_LINE_UPS)),
  fixedSeats: z.boolean().optional(),
  axes: z.array(axisSchema).max(MAX_AXES, atMost(MAX_AXES)).optional(),
  sample: z.int().min(2, 'a sample has at least 2 points.').optional(),
  table: z
    .array(z.strictObject({ name: words.optional(), knobs: knobValuesSchema }))
    .max(MAX_POINTS, atMost(MAX_POINTS))
    .optional(),
  knobs: knobValuesSchema.optional(),
  baseline: knobValuesSchema.optional(),
  maps: z.array(z.unknown()).max(MAX_MAPS, atMost(MAX_MAPS)).optional(),
  rounds: z.int().optional(),
  seed: seedSchema,
  matches: z.int('it must be a whole number.').min(1, 'it must be at least 1.').optional(),
  precision: precisionSchema.optional(),
  targets: targetsSchema.optional(),
});

const pointSchema = z.strictObject({
  name: z.string(),
  at: z.array(z.number().nullable()),
  knobs: knobValuesSchema,
  factors: knobValuesSchema,
  lineUp: index,
  baseline: index,
});

export const planSchema: z.ZodType<SweepPlan> = z
  .strictObject({
    format: z.literal(SWEEP_FORMAT),
    version: z.literal(SWEEP_VERSION),
    ...runPlanShape,
    title: z.string(),
    design: z.enum(['single', 'grid', 'sample', 'table']),
    lineUps: z
      .array(z.strictObject({ entrants: z.array(index).min(1).max(MAX_SEATS), strongest: index.nullable() }))
      .min(1)
      .max(MAX_LINE_UPS),
    fixedSeats: z.literal(true).optional(),
    axes: z.array(z.strictObject({ knob: z.string(), relative: z.boolean(), from: z.number(), to: z.number() })),
    points: z
      .array(pointSchema)
      .min(1)
      .max(MAX_POINTS + MAX_LINE_UPS),
    askedPoints: z.int().min(1),
    pointMatches: z.int().min(1).max(MAX_SWEEP_MATCHES),
    precision: precisionSchema,
    targets: targetsSchema,
  })
  .refine(
    ({ lineUps, entrants }) => lineUps.every((lineUp) => lineUp.entrants.every((one) => one < entrants.length)),
    'a line-up names a bot that is no entrant.',
  )
  .refine(
    ({ points, lineUps, axes }) =>
      points.every(
        ({ at, lineUp, baseline }) => at.length === axes.length && lineUp < lineUps.length && baseline < points.length,
      ),
    'a point names an axis, a line-up or a baseline that is not there.',
  )
  .refine(
    ({ matches, pointMatches, points, askedPoints }) =>
      matches === pointMatches * points.length && askedPoints <= points.length,
    'the counts of matches and points do not agree.',
  );
