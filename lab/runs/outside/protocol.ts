// The JSON Lines protocol of docs/own-bots.md.
import { z } from 'zod';
import { InputError, quote } from '../../../sim/core/errors.ts';
import type { Frame, GameConfig } from '../../../sim/core/game.ts';
import { isRecord, parseWith } from '../../../sim/core/schema.ts';

export const PROTOCOL_VERSION = 1;

const MAX_SIMULATED_STEPS = 10_000;

export interface StartMessage {
  readonly type: 'start';
  readonly protocol: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seat: number;
  readonly seed: number;
  readonly config: GameConfig;
}

interface SimulatedMessage {
  readonly type: 'simulated';
  readonly id: number;
  readonly frame: Frame;
  readonly payoffs: readonly (number | null)[];
}

/**
 * Not public. The module host alone may say `{ sample: true }`, and gets this: a saved state in base 64, from which its
 * simulations start.
 */
export interface SampledMessage {
  readonly type: 'sampled';
  readonly state: string;
}

export type MessageToBot =
  | StartMessage
  | { readonly type: 'step'; readonly frame: Frame }
  | SimulatedMessage
  | { readonly type: 'end'; readonly winner: number | null; readonly places: readonly number[] }
  | SampledMessage;

const point = z.tuple([z.number(), z.number()]);
const action = z.string('an action is text, or null to idle').nullable();

const readySchema = z.strictObject({ protocol: z.int(), reuse: z.boolean().optional() });

const noteSchema = z.union(
  [z.string(), z.strictObject({ text: z.string(), goal: point.optional(), path: z.array(point).optional() })],
  'a note is text, or { text, goal: [x, y], path: [[x, y], ...] }',
);

const answerSchema = z.strictObject({ step: z.int(), action, note: noteSchema.nullish() });

const requestSchema = z.strictObject({
  simulate: z.array(z.array(action)).max(MAX_SIMULATED_STEPS, `one request plays at most ${MAX_SIMULATED_STEPS} steps`),
  from: z.int().nullish(),
});

export type Ready = z.infer<typeof readySchema>;
export type Answer = z.infer<typeof answerSchema>;
export type SimulationRequest = z.infer<typeof requestSchema>;

/** Like the readers below, it throws an input error whose message follows a bot's name. */
export function parseLine(line: string): Record<string, unknown> {
  try {
    const raw: unknown = JSON.parse(line);
    if (isRecord(raw)) return raw;
  } catch {
    // One message serves for both faults.
  }
  throw new InputError(`wrote ${quote(line)}, which is no JSON object. Print anything else to standard error.`);
}

export function parseReady(raw: Record<string, unknown>): Ready {
  if (raw.protocol === PROTOCOL_VERSION) return parseAnswerWith(readySchema, raw);
  throw new InputError(
    typeof raw.protocol === 'number'
      ? `speaks version ${raw.protocol} of the protocol, and this Fizzlab speaks version ${PROTOCOL_VERSION}.`
      : `answered "start" with ${quote(JSON.stringify(raw))}, where {"protocol":${PROTOCOL_VERSION}} is due.`,
  );
}

export function parseAnswer(raw: Record<string, unknown>): Answer | SimulationRequest {
  return 'simulate' in raw ? parseAnswerWith(requestSchema, raw) : parseAnswerWith(answerSchema, raw);
}

function parseAnswerWith<T>(schema: z.ZodType<T>, raw: unknown): T {
  // `parseWith` words its messages, which makes it too slow for every step.
  return schema.safeParse(raw).data ?? blamingAnswer(() => parseWith(schema, raw));
}

export function blamingAnswer<T>(read: () => T, blame = (message: string): Error => new InputError(message)): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? blame(`gave a bad answer: ${error.message}`) : error;
  }
}
