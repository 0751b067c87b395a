import { z } from 'zod';
import { InputError } from '../../sim/core/errors.ts';
import { hashText } from '../../sim/core/hash.ts';
import { isRecord, parseWith } from '../../sim/core/schema.ts';
import { MAX_ENTRANTS, MAX_MAPS, MAX_MATCHES, type Plan } from './types.ts';

export const PLAN_FORMAT = 'fizzlab-tournament';
export const PLAN_VERSION = 1;
export const MAX_SEATS = 4;
export const MAX_SEED_LENGTH = 200;

const MAX_SHOWN_LENGTH = 80;

const entrantSchema = z.strictObject({ name: z.string(), label: z.string(), version: z.int() });

// Only the game can judge the rest of a config, and it does before any match is played.
const configSchema = z.looseObject({
  seats: z.int(),
  map: z.looseObject({ name: z.string() }),
  knobs: z.record(z.string(), z.number()),
});

const planSchema: z.ZodType<Plan> = z
  .strictObject({
    format: z.literal(PLAN_FORMAT),
    version: z.literal(PLAN_VERSION),
    game: z.string(),
    rulesVersion: z.int().min(1),
    seed: z.string().max(MAX_SEED_LENGTH),
    seats: z.int().min(2).max(MAX_SEATS),
    matches: z.int().min(1).max(MAX_MATCHES),
    entrants: z.array(entrantSchema).max(MAX_ENTRANTS),
    configs: z.array(configSchema).min(1).max(MAX_MAPS),
  })
  .refine(({ seats, entrants }) => seats <= entrants.length, 'there are more seats than entrants.')
  .refine(({ seats, configs }) => configs.every((config) => config.seats === seats), 'a config has other seats.');

export function parsePlan(raw: unknown): Plan {
  if (!isRecord(raw) || raw.format !== PLAN_FORMAT) {
    throw new InputError(`this is not a tournament's plan: it has no "format": "${PLAN_FORMAT}".`);
  }
  if (typeof raw.version === 'number' && raw.version !== PLAN_VERSION) {
    throw new InputError(
      `this plan has format version ${raw.version}, and this Fizzlab reads version ${PLAN_VERSION}. Update Fizzlab.`,
    );
  }
  parseWith(planSchema, raw);
  // The schema's copy has its keys in another order, and a plan's hash must survive the trip through a file.
  return raw as unknown as Plan;
}

export function formatPlan(plan: Plan): string {
  return `${JSON.stringify(plan, null, 2)}\n`;
}

export function hashPlan(plan: Plan): string {
  return hashText(JSON.stringify(plan));
}

/** The first way in which `wanted` is not the `stored` plan, in words; undefined if they are the same. */
export function describeDifference(stored: Plan, wanted: Plan): string | undefined {
  return firstDifference(outline(stored), outline(wanted), '');
}

/** A plan in the user's terms, with causes before their effects: the default number of matches follows from the rest. */
function outline({ game, rulesVersion, entrants, seats, configs, seed, matches }: Plan): Record<string, unknown> {
  return {
    game,
    'rules version': rulesVersion,
    bots: entrants.map(({ name }) => name).join(','),
    ...Object.fromEntries(entrants.map(({ label, version }) => [`the version of bot ${label}`, version])),
    seats,
    maps: configs.map(({ map }) => map.name).join(','),
    ...Object.fromEntries(configs.map((config, at) => [`on map ${at + 1} (${config.map.name}),`, config])),
    seed,
    matches,
  };
}

function firstDifference(there: unknown, here: unknown, path: string): string | undefined {
  if (there === here) return undefined;
  if (!isContainer(there) || !isContainer(here)) return `${path}: ${show(there)} there, ${show(here)} here`;
  const prefix = path === '' ? '' : path + (path.endsWith(',') ? ' ' : '.');
  for (const key of new Set([...Object.keys(here), ...Object.keys(there)])) {
    const difference = firstDifference(there[key], here[key], prefix + key);
    if (difference !== undefined) return difference;
  }
  return undefined;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function show(value: unknown): string {
  const text = value === undefined ? 'none' : JSON.stringify(value);
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}
