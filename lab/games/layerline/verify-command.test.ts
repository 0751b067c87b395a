import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectRefusal, fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { boardFile } from './shipped-boards.ts';

it('solves the campaign, and finds no duplicate', () => {
  const result = fizzlab('layerline', 'verify', '--json');
  expect([result.status, result.json()]).toMatchObject([0, { boards: 96, solved: 96, duplicates: 0 }]);
});

it("tells a designer's boards apart: retyped, renamed, unwinnable, won at once and unreadable", () => {
  const folder = scratchFolder();
  const board = JSON.parse(readFileSync(boardFile('1-02'), 'utf8'));
  const write = (name, change) => {
    writeFileSync(join(folder, name), JSON.stringify({ ...board, name, ...change }));
    return join(folder, name);
  };
  const blank = board.shutters.map((shutter) => ({ ...shutter, a: {}, b: {} }));
  const won = board.start.replace(/./g, (face) => (face === 'A' ? 'B' : 'A'));
  const { status, stdout } = fizzlab(
    'layerline',
    'verify',
    write('1-02', { backplane: Object.fromEntries(Object.entries(board.backplane).reverse()) }),
    write('copy'),
    write('blank', { shutters: blank }),
    write('won', { start: won }),
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Solved in 2 flips: \w \w\n.*same state graph as 1-02.*\n.*No flips light.*\n.*won before any flip.*\n\n4 boards, 2 solved, 1 duplicate\./,
  );
  expectRefusal(fizzlab('layerline', 'verify', write('bad', { start: 'X' })), /bad: start: it must have an A or a B/);
});

it('has sweeps and no tournaments', () => {
  const sweep = [
    'sweep',
    '--game',
    'layerline',
    '--bots',
    'solver',
    '--map',
    '8-12',
    '--knob',
    'patience=17,18',
    '--matches',
    '2',
  ];
  const html = join(scratchFolder(), 'report.html');
  expect(fizzlab(...sweep, '--out', join(scratchFolder(), 'sweep'), '--html', html).status).toBe(0);
  expect(readFileSync(html, 'utf8')).toContain('Solved');
  expectRefusal(fizzlab('tournament', '--game', 'layerline', '--bots', 'solver,random'), /Layerline is played alone/);
});
