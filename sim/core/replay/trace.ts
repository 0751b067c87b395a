// A trace is every named value of a replay at every step, as it was when recorded. A hash says only that something has
// changed; with the trace, a failing replay says in which step and in which fields.
import { z } from 'zod';
import type { Fields } from '../game.ts';
import { parseWith } from '../schema.ts';
import { diffFields, type Difference } from './diff.ts';
import type { Script } from './script.ts';

const TRACE_FORMAT = 'fizzlab-trace';
const TRACE_VERSION = 1;

const traceSchema = z.strictObject({
  format: z.literal(TRACE_FORMAT),
  version: z.literal(TRACE_VERSION),
  /** The final hash of the replay that it belongs to. */
  hash: z.string(),
  /** From step 0: the fields that changed, with null for one that is gone. */
  steps: z.array(z.record(z.string(), z.union([z.number(), z.string(), z.null()]))),
});

export type Trace = z.output<typeof traceSchema>;

export function parseTrace(raw: unknown): Trace {
  return parseWith(traceSchema, raw);
}

export function recordTrace(script: Script): Trace {
  const steps: Trace['steps'] = [];
  let before: Fields = {};
  script.forEachState((state) => {
    const after = script.game.fields(state);
    steps.push(Object.fromEntries(diffFields(before, after).map(({ name, right }) => [name, right])));
    before = after;
  });
  return { format: TRACE_FORMAT, version: TRACE_VERSION, hash: script.replay.result.hash, steps };
}

/** Where play first parts from the trace. The left of each field is the trace's value and the right is today's. */
export function diffTrace(trace: Trace, script: Script): Difference | undefined {
  const traced: Fields = {};
  let difference: Difference | undefined;
  script.forEachState((state, step) => {
    if (step === trace.steps.length) return false;
    for (const [name, value] of Object.entries(trace.steps[step])) {
      if (value === null) delete traced[name];
      else traced[name] = value;
    }
    const fields = diffFields(traced, script.game.fields(state));
    if (fields.length > 0) difference = { step, fields, causes: [] };
    return difference === undefined;
  });
  return difference;
}
