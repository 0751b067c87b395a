import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { runSweep } from '../run.ts';
import { quickSweep } from '../sweeps.testkit.ts';
import { markup } from './markup.ts';
import { writeSweepExports } from './write.ts';

it('writes a report and charts that stand alone, the same each time, and over no other file', async () => {
  const root = scratchFolder();
  const [folder, html, svg] = ['run', 'report.html', 'charts'].map((name) => join(root, name));
  await runSweep(await quickSweep({ targets: [{ metric: 'drawRate', max: 0.5 }] }), { folder, workers: 1 });

  writeFileSync(html, '<h1>My notes</h1>');
  await expect(writeSweepExports(folder, { html, svg })).rejects.toThrow(/not a sweep report/);
  expect([readFileSync(html, 'utf8'), existsSync(svg)]).toEqual(['<h1>My notes</h1>', false]);

  writeFileSync(html, '');
  const write = async () =>
    (await writeSweepExports(folder, { html, svg })).map((path) => [basename(path), readFileSync(path, 'utf8')]);
  const files = Object.fromEntries(await write());
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      'report.html',
      'drawRate-curves.svg',
      'drawRate-curves-change.svg',
      'spawns.svg',
      'deaths.svg',
    ]),
  );
  expect(files['report.html']).toContain('Mean round length by fuseSteps');
  for (const [name, text] of Object.entries(files))
    expect(text, name).not.toMatch(/<script|href=|src=|url\(|NaN|undefined|="var\(/);
  expect(Object.fromEntries(await write())).toEqual(files);

  writeFileSync(join(svg, 'spawns.svg'), '<svg/>');
  await expect(writeSweepExports(folder, { svg })).rejects.toThrow(/not a chart/);
});

it('lets no text end an element or an attribute, or hold what XML cannot', () => {
  const hostile = fc.string({ unit: fc.constantFrom(...'<>&"\'/ab\0\x1b\uffff', '\ud800', '😀') });
  fc.assert(
    fc.property(hostile, (text) => {
      const [, escaped] = /^<p title="([^<>"']*)"><b>\1<\/b><\/p>$/.exec(
        markup`<p title="${text}">${[markup`<b>${text}</b>`, false]}</p>`.markup,
      );
      const plain = escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
      expect(plain).toBe([...text].map((sign) => ('\0\x1b\uffff\ud800'.includes(sign) ? '\ufffd' : sign)).join(''));
    }),
    { seed: 1 },
  );
});
