import { z } from 'zod';
import { InputError } from '../errors.ts';
import type { KnobValues } from '../knobs.ts';
import type { Fault, Note } from '../match.ts';
import { isRecord, parseWith } from '../schema.ts';

export const REPLAY_FORMAT = 'fizzlab-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const MAX_REPLAY_STEPS = 250_000;
const MAX_CHANGES = 1000;

/** The steps since the checkpoint before, and the hash of the state that they lead to. */
export interface Checkpoint {
  readonly step: number;
  readonly hash: string;
  /** A lane for each seat: see lane.ts. */
  readonly inputs: readonly string[];
}

/** From a fork: these knobs have these values in every step after `step`. */
export interface KnobChange {
  readonly step: number;
  readonly knobs: KnobValues;
}

/** A note that a seat gave with its action for `step`. It stands until that seat's next. */
export interface SeatNote extends Note {
  readonly step: number;
  readonly seat: number;
}

/** A match that stands alone. This is the file's JSON, key for key. */
export interface Replay {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: typeof REPLAY_VERSION;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly players: readonly string[];
  readonly config: unknown;
  readonly changes?: readonly KnobChange[];
  readonly result: {
    readonly steps: number;
    readonly winner: number | null;
    readonly hash: string;
    /** For a fork that was saved before its match was over. */
    readonly unfinished?: true;
  };
  readonly faults: readonly Fault[];
  /** Every action that the lanes use, in the game's notation; null is no action. */
  readonly actions: readonly (string | null)[];
  /** The first is step 0, with empty lanes. They come after all that they need, so a cut file plays up to the cut. */
  readonly checkpoints: readonly Checkpoint[];
  readonly notes?: readonly SeatNote[];
}

const step = z.int().min(0).max(MAX_REPLAY_STEPS);
const seat = z.int().min(0);
const hash = z.string().regex(/^[0-9a-f]{16}$/, 'a hash is 16 hex digits');

const point = z.tuple([z.number(), z.number()]);

export const checkpointSchema = z.strictObject({ step, hash, inputs: z.array(z.string()) });
export const noteSchema = z.strictObject({
  step,
  seat,
  text: z.string(),
  goal: point.optional(),
  path: z.array(point).optional(),
});

const replaySchema: z.ZodType<Replay> = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  game: z.string(),
  rulesVersion: z.int().min(1),
  seed: z.string(),
  players: z.array(z.string()),
  config: z.record(z.string(), z.unknown()),
  changes: z
    .array(z.strictObject({ step, knobs: z.record(z.string(), z.number()) }))
    .max(MAX_CHANGES)
    .optional(),
  result: z.strictObject({ steps: step, winner: seat.nullable(), hash, unfinished: z.literal(true).optional() }),
  faults: z.array(
    z.strictObject({ seat, step, message: z.string(), lostSteps: step.optional(), machineSteps: step.optional() }),
  ),
  actions: z.array(z.string().nullable()),
  checkpoints: z.array(checkpointSchema).min(1),
  notes: z.array(noteSchema).optional(),
});

/** Checks the shape of a replay's JSON. Whether it plays is for `verifyReplay` to say. */
export function parseReplay(raw: unknown): Replay {
  if (!isRecord(raw) || raw.format !== REPLAY_FORMAT) {
    throw new InputError(`this is not a replay: it has no "format": "${REPLAY_FORMAT}".`);
  }
  if (typeof raw.version === 'number' && raw.version !== REPLAY_VERSION) {
    throw new InputError(
      `this replay has format version ${raw.version}, and this Fizzlab reads version ${REPLAY_VERSION}. Update Fizzlab.`,
    );
  }
  return parseWith(replaySchema, raw);
}

/** A line for each key, checkpoint and note, so that a change to a stored replay reads well in a diff. */
export function formatReplay({ checkpoints, notes, ...head }: Replay): string {
  const list = (items: readonly unknown[]): string => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  const entries = Object.entries(head).map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  entries.push(`"checkpoints":${list(checkpoints)}`);
  if (notes !== undefined) entries.push(`"notes":${list(notes)}`);
  return `{\n${entries.join(',\n')}\n}\n`;
}
