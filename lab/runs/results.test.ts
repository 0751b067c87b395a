import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { readLines } from './lines.ts';
import { PlanOrder } from './order.ts';
import { formatResult, ResultsFile } from './results.ts';
import { quickPlan } from './runs.testkit.ts';

const plan = await quickPlan({ matches: 40 });

function makeLines(ofPlan) {
  const order = new PlanOrder(ofPlan);
  return Array.from({ length: ofPlan.matches }, (_, index) => {
    const faults = index % 7 === 0 ? [{ seat: 1, step: 2, message: 'é\n🥤'.repeat(index * 5000) }] : [];
    const outcome = { winner: 0, places: [1, 2], rounds: [{ winner: 0, ending: 'kill', steps: index }] };
    return `${formatResult(index, order.pairingAt(index), { hash: 'f'.repeat(16), steps: index, outcome, faults })}\n`;
  });
}

const lines = makeLines(plan);
const whole = Buffer.from(lines.join(''));

async function stream(folder, content) {
  const path = join(folder, 'results.jsonl');
  writeFileSync(path, content);
  const read = [];
  const bytes = await new ResultsFile(path, plan).stream((_, line) => read.push(`${line}\n`));
  expect(read).toEqual(lines.slice(0, read.length));
  expect(bytes).toBe(Buffer.byteLength(read.join('')));
  return read.length;
}

test('a file cut anywhere gives the lines before the cut', async () => {
  const folder = scratchFolder();
  const property = fc.asyncProperty(fc.nat(whole.length), async (cut) => {
    const kept = whole.subarray(0, cut);
    expect(await stream(folder, kept)).toBe(kept.filter((byte) => byte === 0x0a).length);
  });
  await fc.assert(property, { seed: 1 });
});

test('any changed byte is refused with its line, or dropped with the last line, and never counted', async () => {
  const folder = scratchFolder();
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
    const damaged = Buffer.from(whole);
    damaged[at] ^= flip;
    const linesBefore = whole.subarray(0, at).filter((byte) => byte === 0x0a).length;
    const result = await stream(folder, damaged).catch((error) => error);
    if (result instanceof InputError) expect(result.message).toContain(`results.jsonl:${linesBefore + 1}: `);
    else expect(result).toBe(linesBefore);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a repeated line, a missing line and the lines of another run are refused', async () => {
  const folder = scratchFolder();
  await expect(stream(folder, lines.toSpliced(5, 0, lines[4]).join(''))).rejects.toThrow(/:6: /);
  await expect(stream(folder, lines.toSpliced(5, 1).join(''))).rejects.toThrow(/:6: /);
  await expect(stream(folder, makeLines({ ...plan, seed: 'other' }).join(''))).rejects.toThrow(/:1: /);
  await expect(stream(folder, makeLines({ ...plan, matches: 45 }).join(''))).rejects.toThrow(/:41: /);
});

test('the zeros that a power cut leaves at the end are dropped', async () => {
  expect(await stream(scratchFolder(), lines.slice(0, 9).join('') + '\0'.repeat(300_000))).toBe(9);
});

test('bisection finds every sound match, and names a damaged one', () => {
  const path = join(scratchFolder(), 'results.jsonl');
  const property = fc.property(fc.nat(lines.length - 1), (damaged) => {
    writeFileSync(path, `${lines.with(damaged, lines[damaged].replace('"winner":0', '"winner":1')).join('')}{"ind`);
    const results = new ResultsFile(path, plan);
    lines.forEach((_, index) => {
      if (index === damaged) expect(() => results.find(index)).toThrow(`match ${index} is damaged or missing`);
      else expect(results.find(index)).toMatchObject({ index, steps: index });
    });
  });
  fc.assert(property, { seed: 1, numRuns: 20, examples: [[0], [lines.length - 1]] });
});

test('lines of any length come back whole up to the limit, and empty beyond it', () => {
  const path = join(scratchFolder(), 'lines');
  const limit = 64 * 1024;
  const length = fc.oneof(fc.nat(3000), fc.constantFrom(0, 2047, 2048, limit - 1, limit, limit + 1, 3 * limit));
  const property = fc.property(fc.array(length, { maxLength: 8 }), length, (lengths, torn) => {
    const texts = lengths.map((size, at) => String(at).repeat(size));
    const content = texts.map((text) => `${text}\n`).join('') + 'x'.repeat(torn);
    writeFileSync(path, content);
    let end = 0;
    const expected = texts.map((text) => ({ text: text.length > limit ? '' : text, end: (end += text.length + 1) }));
    expect([...readLines(path, 0, content.length)]).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});
