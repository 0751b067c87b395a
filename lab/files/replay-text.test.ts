import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { formatReplay } from '../../sim/core/replay/format.ts';
import { hashesOf, record } from '../../sim/core/replay/replay.testkit.ts';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { decodeText } from './decode.ts';
import { openReplay, salvageReplay } from './replay-text.ts';

const replay = { ...record('hard,normal', { rounds: 1 }, 'Grüße'), notes: [{ step: 1, seat: 0, text: 'Roaming' }] };
const text = formatReplay(replay);
const hashes = hashesOf(replay);

describe('a replay as people save it', () => {
  it.each([
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['new indentation', Buffer.from(JSON.stringify(replay, null, '\t'))],
    ['another key order', Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(replay).reverse())))],
    ['a comment', Buffer.from(`// from the bug report\n${text}`)],
  ])('is the same with %s', async (_, bytes) => {
    expect((await openReplay(decodeText(bytes), 'a.json')).replay).toEqual(replay);
    expect(await salvageReplay(decodeText(bytes), 'a.json')).toEqual({ game: expect.anything(), replay });
  });
});

describe('a damaged replay', () => {
  /** Whatever is shown must be a true start of the match. */
  async function salvage(damaged) {
    const opened = await salvageReplay(damaged, 'a.json');
    expect(verifyReplay(opened.game, opened.replay).ok).toBe(true);
    expect(opened.replay.result.hash).toBe(hashes[opened.replay.result.steps]);
    return { steps: opened.replay.result.steps, damage: opened.damage };
  }

  it('is shown up to the last whole checkpoint before a cut, wherever the cut is', async () => {
    for (let length = 1; length < text.length - 1; length += 7) {
      const cut = text.slice(0, length);
      const whole = replay.checkpoints.filter((checkpoint) => cut.includes(JSON.stringify(checkpoint).slice(0, -2)));
      const result = await salvage(cut).catch((error) => error);
      if (result instanceof Error) {
        expect([result.name, whole.length]).toEqual(['InputError', 0]);
        expect(result.message).toMatch(/^a\.json:\d+: the file ends before its JSON does/);
      } else {
        expect(result.steps).toBeGreaterThanOrEqual(whole.at(-1)?.step ?? 0);
        const extent =
          result.steps === replay.result.steps ? 'Every step still plays' : `It is shown up to step ${result.steps} of`;
        expect(result.damage).toContain(`ends before its JSON does. ${extent}`);
      }
    }
  });

  it.each([
    ['an input', (line) => line.replace(/"inputs":\["\w+"/, '"inputs":["a150"'), /between steps 150 and 300/],
    ['a lane', (line) => line.replace('"inputs":["', '"inputs":["?'), /checkpoints\[2\]\.inputs\[0\]: no action/],
    ['a key', (line) => line.replace('"hash"', '"hush"'), /checkpoints\[2\]: unknown key "hush"/],
    ['the syntax', (line) => line.replace('"hash":', '"hash"'), /a\.json:\d+: this is not valid JSON/],
  ])('is shown up to an edit of %s', async (_, change, message) => {
    const edited = text.replace(/^\{"step":300,.*$/m, change);
    expect(await salvage(edited)).toEqual({ steps: 150, damage: expect.stringMatching(message) });
  });

  it.each([
    ['', /a\.json: the file is empty/],
    ['format: 1\nname: a_map', /a\.json:1: this is not valid JSON/],
    ['{"name": "a scenario"}', /a\.json: this is not a replay/],
    ['['.repeat(200_000), /nested too deeply/],
    [text.replace('Grüße', 'other'), /at the start.*seed or its config/],
    [text.replace('"rulesVersion":1', '"rulesVersion":7'), /a\.json: this needs version 7.*has version 1/],
    [text.replace('"game":"fizz"', '"game":"chess"'), /a\.json: unknown game "chess"/],
  ])('that has nothing to show is refused: %#', async (damaged, message) => {
    await expect(salvageReplay(damaged, 'a.json')).rejects.toThrow(message);
  });

  it('gives a replay that verifies, or an input error, for any slip of the keyboard', async () => {
    const slips = fc.asyncProperty(
      fc.nat(text.length),
      fc.nat(3),
      fc.string({ maxLength: 2 }),
      async (at, gone, typed) => {
        const result = await salvageReplay(text.slice(0, at) + typed + text.slice(at + gone), 'a').catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
        else expect(verifyReplay(result.game, result.replay).ok).toBe(true);
      },
    );
    await fc.assert(slips, { seed: 1, numRuns: 400 });
  });
});
