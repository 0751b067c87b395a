// What a run and its workers say through Redis. A notice's `version` and a `refused` report must keep their shapes, so
// that any two releases can tell each other that they differ.
import { z } from 'zod';
import { InputError } from '../../../sim/core/errors.ts';
import { isRecord, parseWith } from '../../../sim/core/schema.ts';
import { MAX_TIMEOUT_MS } from '../outside/patience.ts';
import { MAX_WORKERS, type AnyPlan } from '../types.ts';

export const QUEUE_VERSION = 1;
export const MAX_NOTICE_BYTES = 32 * 1024 * 1024;
const MAX_REPORT_LENGTH = 256 * 1024 * 1024;

/** A run's call for workers. */
export interface Notice<Plan = AnyPlan> {
  readonly version: typeof QUEUE_VERSION;
  readonly fingerprint: string;
  readonly plan: Plan;
  readonly botTimeoutMs?: number;
}

const noticeSchema = z.object({
  version: z.literal(QUEUE_VERSION),
  fingerprint: z.string().regex(/^[0-9a-f]{1,64}$/),
  plan: z.unknown(),
  botTimeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).optional(),
});

/** The plan is left unread, since other code may write other plans. */
export function parseNotice(text: string): Notice<unknown> {
  const raw = parseOrUndefined(text);
  if (!isRecord(raw)) throw new InputError("the run's notice is damaged, or is larger than 32 MB.");
  if (typeof raw.version === 'number' && raw.version !== QUEUE_VERSION) {
    throw new InputError(
      `the run speaks version ${raw.version} of the queue, and this worker version ${QUEUE_VERSION}. ` +
        'Give both the same Fizzlab.',
    );
  }
  return parseWith(noticeSchema, raw);
}

const worker = z.string();
const job = z.string();

const reportSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('here'), worker, threads: z.int().min(1).max(MAX_WORKERS) }),
  z.object({ type: z.literal('refused'), worker, reason: z.string() }),
  z.object({ type: z.literal('failed'), worker, job, reason: z.string() }),
  z.object({
    type: z.literal('played'),
    worker,
    job,
    matches: z.array(z.object({ line: z.string(), replay: z.base64().optional() })),
  }),
]);

/** A worker's word to a run. */
export type Report = z.infer<typeof reportSchema>;

/** Undefined for anything else. That loses nothing, since a job without a report is handed out again. */
export function parseReport(text: string): Report | undefined {
  return text.length > MAX_REPORT_LENGTH ? undefined : reportSchema.safeParse(parseOrUndefined(text)).data;
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
