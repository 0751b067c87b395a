import { Writable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEnvironment } from '../environment.ts';
import { serveEnvironment } from './protocol.ts';

const OPTIONS = { count: 2, maxSteps: 2, teacher: 'random' };
const STEP = '{"type":"step","actions":[1,5]}\n';

/** The replies after the greeting. */
async function talk(...pieces) {
  const written = [];
  const output = new Writable({ write: (chunk, _, done) => done(void written.push(Buffer.from(chunk))) });
  await serveEnvironment(await createEnvironment(OPTIONS), pieces, output);
  const replies = [];
  for (let rest = Buffer.concat(written); rest.length > 0;) {
    const start = rest.indexOf('\n') + 1;
    const head = JSON.parse(rest.subarray(0, start));
    replies.push({ ...head, body: rest.toString('hex', start, start + head.bytes) });
    rest = rest.subarray(start + head.bytes);
  }
  expect(replies[0]).toMatchObject({ protocol: 'fizzlab-env', version: 1, count: 2, bytes: 0 });
  return replies.slice(1);
}

test("a reply holds the environment's arrays in the documented order", async () => {
  const env = await createEnvironment(OPTIONS);
  env.reset(7);
  env.step([1, 5]);
  env.step([1, 5]);
  const { rewards, terminated, truncated, teacherActions, masks, observations, finalObservations } = env;
  const parts = [new Uint8Array(rewards.buffer), terminated, truncated, teacherActions, masks, observations];
  expect((await talk('{"type":"reset","seed":7}\n', STEP, STEP))[2]).toMatchObject({
    ended: env.results.map((result, index) => ({ index, ...result })),
    body: Buffer.concat([...parts, finalObservations]).toString('hex'),
  });
});

test('requests may come in any pieces, with blank lines, CRLF, a byte-order mark and no last line break', async () => {
  const loose = `\ufeff${STEP.replace('\n', '\r\n')}\r\n  ${STEP.trim()}`;
  expect(await talk(...loose)).toEqual(await talk(STEP + STEP));
});

test('any bad request gets an error, and changes nothing', async () => {
  const [clean] = await talk(STEP);
  const anyRequest = fc.oneof(
    fc.string().filter((text) => text.trim() !== ''),
    fc.json(),
    fc.jsonValue().map((value) => JSON.stringify({ type: 'step', actions: [1, value, 0] })),
    fc.jsonValue().map((value) => JSON.stringify({ type: 'step', actions: [1, [value]] })),
    fc.jsonValue().map((value) => JSON.stringify({ type: 'reset', seed: { value } })),
  );
  const requests = fc.sample(anyRequest, { seed: 1, numRuns: 300 });
  const replies = await talk(...requests.map((request) => `${request}\n`), STEP);
  expect(replies).toEqual([...requests.map(() => ({ error: expect.any(String), bytes: 0, body: '' })), clean]);
});

test('a request without end is refused at 1 MB', async () => {
  await expect(talk(...Array(20).fill('x'.repeat(65_536)))).rejects.toThrow('longer than 1 MB');
});
