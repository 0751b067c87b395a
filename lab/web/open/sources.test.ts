// Node has no IndexedDB, so these also show that files still open in a browser whose storage is turned off.
import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { carelessReplay } from '../debug/study.testkit.ts';
import { keepOnly } from './drag.ts';
import { MAX_KEPT_FILES } from './shelf.ts';
import { keepFile, keepText, listKept, loadSource, runSource, viewerHref } from './sources.ts';

const replay = carelessReplay();
const text = formatReplay(replay);

it('gives the address of each kind of source, and refuses any other', () => {
  expect(viewerHref(runSource('a:b c', 3), 0)).toBe('/runs/a%3Ab%20c/matches/3?step=0');
  expect(viewerHref('file:0123abcd')).toBe('/replays/0123abcd');
  for (const source of ['', 'file:../x', 'run:a:-1']) expect(() => viewerHref(source)).toThrow(/names no replay/);
});

it.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['other indentation', JSON.stringify(replay, null, '\t')],
])('reads the same replay from a file with %s', async (_, content) => {
  const { game, ...loaded } = await loadSource(await keepFile(new File([content], 'report.json')));
  expect([game.id, loaded]).toEqual(['fizz', { replay, title: 'report.json' }]);
});

it('refuses a large file without reading it, a folder, and two files at once', async () => {
  await expect(keepFile({ name: 'big.json', size: 2 ** 33 })).rejects.toThrow(/^big\.json: .* limit of 16 MB/);
  const folder = { name: 'runs', size: 0, arrayBuffer: () => Promise.reject(new Error('NotFoundError')) };
  await expect(keepFile(folder)).rejects.toThrow(/^runs: this cannot be read/);
  await expect(keepOnly([folder, folder])).rejects.toThrow(/one replay at a time/);
});

it('keeps the most recent files, each once, and says so of one that has gone', async () => {
  const sources = [];
  for (let count = 0; count <= MAX_KEPT_FILES; count++) sources.push(await keepText(text + ' '.repeat(count + 1), 'a'));
  expect(await keepText(`${text}  `, 'renamed')).toBe(sources[1]);
  expect((await listKept()).map(({ source }) => source)).toEqual([sources[1], ...sources.slice(2).reverse()]);
  await expect(loadSource(sources[0])).rejects.toThrow(/Open the file again/);
});
