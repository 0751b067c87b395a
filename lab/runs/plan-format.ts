import { InputError } from '../../sim/core/errors.ts';
import { hashText } from '../../sim/core/hash.ts';
import { isRecord } from '../../sim/core/schema.ts';
import { kindOf, KINDS } from './kinds.ts';
import type { AnyPlan } from './types.ts';

const MAX_SHOWN_LENGTH = 80;

export function parsePlan(raw: unknown): AnyPlan {
  const kind = KINDS.find(({ format }) => isRecord(raw) && raw.format === format);
  if (!isRecord(raw) || kind === undefined) {
    const formats = KINDS.map(({ format }) => `"${format}"`).join(' or ');
    throw new InputError(`this is not a run's plan: it has no "format" of ${formats}.`);
  }
  if (typeof raw.version === 'number' && raw.version !== kind.version) {
    throw new InputError(
      `this plan has format version ${raw.version}, and this Fizzlab reads version ${kind.version}. Update Fizzlab.`,
    );
  }
  kind.check(raw);
  // A schema's copy has its keys in another order, and a plan's hash must survive the trip through a file.
  return raw as unknown as AnyPlan;
}

export function formatPlan(plan: AnyPlan): string {
  return `${JSON.stringify(plan, null, 2)}\n`;
}

export function hashPlan(plan: AnyPlan): string {
  return hashText(JSON.stringify(plan));
}

/** The first way in which `wanted` is not the `stored` plan, in words; undefined if they are the same. */
export function describeDifference(stored: AnyPlan, wanted: AnyPlan): string | undefined {
  return firstDifference(outline(stored), outline(wanted), '');
}

function outline(plan: AnyPlan): Record<string, unknown> {
  const { format, game, rulesVersion } = plan;
  return { format, game, 'rules version': rulesVersion, ...kindOf(plan).outline(plan) };
}

/** `path` names the two values. */
export function firstDifference(there: unknown, here: unknown, path: string): string | undefined {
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
