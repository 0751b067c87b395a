import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatPlayer, formatSharedPage } from './page.ts';
import { recordAwkwardMatch } from './share.testkit.ts';

const playerOf = (script) => formatPlayer({ script, style: '', iconSvg: '<svg/>' }, (text) => `of ${text.length}`);

it('keeps a script whole, with its meaning, and allows only that script', () => {
  const player = playerOf('"<!--<script></SCRIPT>" + /<!--/.test("<!--")\r\n');
  const [, code] = /<script>([^]*)<\/script>/.exec(player);
  expect(code).not.toMatch(/<|\r/);
  expect(runInNewContext(code)).toBe('<!--<script></SCRIPT>true');
  expect(player).toContain(`default-src 'none'; script-src 'sha256-of ${code.length}';`);
});

it('gives back any text that a replay holds, and changes nothing around it', async () => {
  const [player, base] = [playerOf('start()'), await recordAwkwardMatch()];
  const pieces = fc.constantFrom('</script>', '<!--', '$&', '$`', '\\', '\u2028', '\ud800', '\0', '\r', '"');
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, fc.string()) }), (seed) => {
      const page = Buffer.from(formatSharedPage(player, { ...base, seed })).toString();
      const [, before, json, after] = /^([^]*?id="replay">)([^<\u2028]*)([^]*)$/.exec(page);
      expect(JSON.parse(json)).toEqual({ ...base, seed });
      expect(before + after).toBe(player);
    }),
  );
});
