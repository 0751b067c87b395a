// `fizzlab env`: requests are lines of JSON, and each reply is a line of JSON and then bytes. docs/python.md has it all.
import type { Writable } from 'node:stream';
import { z } from 'zod';
import { InputError, messageOf } from '../../../sim/core/errors.ts';
import { parseWith } from '../../../sim/core/schema.ts';
import type { Environment } from '../types.ts';

export const PROTOCOL = 'fizzlab-env';
export const PROTOCOL_VERSION = 1;

const MAX_REQUEST_LENGTH = 1024 * 1024;

// The environment checks the actions and the seed itself.
const requestSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('reset'), seed: z.custom<string | number | null>().optional() }),
    z.strictObject({ type: z.literal('step'), actions: z.custom<number[]>(Array.isArray, 'expected a list') }),
  ],
  'a request is {"type": "reset"} or {"type": "step", "actions": [...]}.',
);

/** Answers requests until `input` ends. A bad one gets an error for its reply, and changes nothing. */
export async function serveEnvironment(
  environment: Environment,
  input: AsyncIterable<string>,
  output: Writable,
): Promise<void> {
  const { count, spec } = environment;
  await send(output, { protocol: PROTOCOL, version: PROTOCOL_VERSION, count, spec });
  for await (const line of linesOf(input)) {
    try {
      const request = parseWith(requestSchema, parseLine(line));
      if (request.type === 'step') environment.step(request.actions);
      else environment.reset(request.seed ?? undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await send(output, { error: error.message });
      continue;
    }
    await sendState(output, environment);
  }
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InputError(`a request is one line of JSON: ${messageOf(error)}`);
  }
}

async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  let unread = '';
  for await (const text of input) {
    const lines = (unread + text).split('\n');
    if (lines.some((line) => line.length > MAX_REQUEST_LENGTH)) {
      throw new InputError('a request is longer than 1 MB. End each one with a line break.');
    }
    unread = lines.pop() ?? '';
    // `trim` also takes a byte-order mark and a carriage return.
    yield* lines.map((line) => line.trim()).filter((line) => line !== '');
  }
  if (unread.trim() !== '') yield unread.trim();
}

function sendState(output: Writable, environment: Environment): Promise<void> {
  const { rewards, terminated, truncated, teacherActions, masks, observations, finalObservations } = environment;
  const size = environment.spec.observationSize;
  const ended = environment.results.flatMap((result, index) => (result === undefined ? [] : { index, ...result }));
  const finals = ended.map(({ index }) => finalObservations.subarray(index * size, (index + 1) * size));
  const rewardBytes = new Uint8Array(rewards.buffer, rewards.byteOffset, rewards.byteLength);
  return send(output, { ended }, [rewardBytes, terminated, truncated, teacherActions, masks, observations, ...finals]);
}

/** The parts are not copied, so they must not change before this resolves. */
function send(output: Writable, head: object, parts: readonly Uint8Array[] = []): Promise<void> {
  const bytes = parts.reduce((total, part) => total + part.length, 0);
  return new Promise((resolve) => {
    output.cork();
    const all = [`${JSON.stringify({ ...head, bytes })}\n`, ...parts];
    all.forEach((part, at) => output.write(part, at === all.length - 1 ? () => resolve() : undefined));
    output.uncork();
  });
}
