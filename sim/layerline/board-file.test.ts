import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { parseBoardFile } from './board-file.ts';
import { formatBoard } from './board.ts';
import { boardWith, IDLE } from './boards.testkit.ts';
import { CAMPAIGN } from './campaign.ts';
import { puzzleOf } from './puzzle.ts';
import { solve } from './solver.ts';

const ENDS = { '0,0': 'source e', '2,0': 'terminal w' };
const read = (parts) =>
  parseBoardFile(JSON.stringify(boardWith({ backplane: ENDS, shutters: IDLE, start: 'AA', ...parts })), 'b.json');
const first = (change) => ({ shutters: [{ ...IDLE[0], ...change }, IDLE[1]] });

it('reads back every board that it writes', () => {
  for (const board of CAMPAIGN) expect(parseBoardFile(formatBoard(board), 'b.json')).toEqual(board);
});

it('reads a board as people type it', () => {
  const board = CAMPAIGN.at(-1);
  const typed = formatBoard(board)
    .replace(/"(\d),(\d)": "(.*?)"/g, (_, x, y, tile) => `"${x}, ${y}": " ${tile.toUpperCase()} "`)
    .replace(/"start": "(\w+)"/, (_, faces) => `"start": "${faces.toLowerCase()}", // as it begins`)
    .replaceAll('\n', '\r\n');
  expect(solve(puzzleOf(parseBoardFile(`\uFEFF${typed}`, 'b.json')))).toEqual(solve(puzzleOf(board)));
});

it.each([
  [{ version: 2 }, 'format version 2'],
  [{ format: 'map' }, 'not a Layerline board'],
  [{ start: 'A' }, 'start: it must have an A or a B for each of the 2'],
  [{ backplane: { '0,0': 'source e' } }, 'backplane: it has no terminal'],
  [{ backplane: { ...ENDS, '9,0': 'ns' } }, 'backplane["9,0"]: this cell is not on the board'],
  [{ backplane: { ...ENDS, '1,0': 'nn' } }, 'backplane["1,0"]: "nn" names a port twice'],
  [{ backplane: { ...ENDS, '0,7': 'ns' } }, "shutters[0]: with face B up it hides the backplane's tile at (0,7)"],
  [first({ footprint: [0, 7, 2, 1] }), 'shutters[0]: with face B up it lies off the board'],
  [first({ a: { '0,7': 'ns' } }), 'shutters[0].a["0,7"]: this cell is not on face A'],
  [first({ a: { '0,6': 'source n' } }), 'shutters[0].a: a source belongs on the backplane'],
  [first({ relay: [0, 0] }), 'shutters[0].relay: the backplane has no relay at (0,0)'],
  [{ shutters: [IDLE[0], IDLE[0]] }, 'shutters[1]: its hinge tab is on that of shutters[0]'],
  [{ name: 'x'.repeat(70_000) }, 'at most 64 KB'],
])('refuses fault %# with its place and cause', (parts, message) => {
  expect(() => read(parts)).toThrow(message);
  expect(() => read(parts)).toThrow(/^b\.json: /);
});

it('makes of any damaged text a board that can be searched, or one input error', () => {
  const piece = fc.constantFrom('', '0', '7', '-', '"', 'n', '>', '+', ':b', '[', '{', ',', 'null');
  fc.assert(
    fc.property(fc.constantFrom(...CAMPAIGN), fc.nat(), fc.nat(2), piece, (board, place, cut, added) => {
      const text = formatBoard(board);
      const at = place % text.length;
      try {
        solve(puzzleOf(parseBoardFile(text.slice(0, at) + added + text.slice(at + cut), 'b.json')));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^b\.json:[^\n]+$/);
      }
    }),
    { seed: 10, numRuns: 600 },
  );
});
