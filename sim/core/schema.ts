import type { z } from 'zod';
import { InputError, describeValue, quote } from './errors.ts';

const KINDS: Readonly<Record<string, string>> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Checks `raw` against a schema. The first fault becomes an input error that names its path, as in `players[1].at`. */
export function parseWith<T>(schema: z.ZodType<T>, raw: unknown): T {
  const parsed = schema.safeParse(raw, { error: describeIssue });
  if (parsed.success) return parsed.data;
  // A misspelt key also makes the right one look missing, and the misspelling is the cause.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const place = formatPath(issue.path);
  throw new InputError(place === '' ? issue.message : `${place}: ${issue.message}`);
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return `unknown key ${quote(issue.keys[0])}`;
  if (issue.input === undefined) return 'this is missing';
  if (issue.code === 'invalid_type' && issue.expected in KINDS) {
    return `expected ${KINDS[issue.expected]}, not ${describeValue(issue.input)}`;
  }
  if (issue.code !== 'invalid_value') return undefined;
  return `expected ${issue.values.map(describeValue).join(' or ')}, not ${describeValue(issue.input)}`;
}

function formatPath(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return parts.join('').replace(/^\./, '');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
