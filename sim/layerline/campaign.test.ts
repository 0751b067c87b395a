import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from './campaign.ts';
import { measure } from './measures.ts';
import { MODULES } from './modules.ts';
import { puzzleOf } from './puzzle.ts';
import { usesRule } from './rule-use.ts';
import { formatTile, parseTile } from './tiles.ts';
import { areTwins } from './twins.ts';
import { puzzleWith } from './boards.testkit.ts';

const measured = CAMPAIGN.map((board) => ({ name: board.name, ...measure(puzzleOf(board)) }));
const modules = MODULES.map((module, at) => ({ ...module, at, boards: measured.slice(12 * at, 12 * at + 12) }));

it('has 96 boards, each of which takes a flip or more', () => {
  expect(measured.filter(({ moves }) => moves > 0)).toHaveLength(96);
});

describe.each(modules)('$title', ({ rule, at, boards }) => {
  it('needs no rule that has not been taught', () => {
    const taught = MODULES.slice(0, at + 1).map((module) => module.rule);
    expect(boards.filter(({ rules }) => rules.some((one) => !taught.includes(one)))).toEqual([]);
  });

  it.runIf(rule)('uses its rule in every board, and alone in the first three', () => {
    expect(boards.filter(({ rules }) => !rules.includes(rule))).toEqual([]);
    expect(boards.slice(0, 3).map(({ rules }) => rules)).toEqual([[rule], [rule], [rule]]);
  });

  it.runIf(at >= 2)('ends in three boards that combine rules', () => {
    expect(boards.slice(-3).filter(({ rules }) => rules.length < 2)).toEqual([]);
  });

  it.runIf(at >= 5)('ends in boards of ten flips or more, with some shutter flipped twice', () => {
    const late = at === 7 ? boards : boards.slice(-3);
    expect(
      late.filter(({ moves, needsReflip, rules }) => moves < 10 || !needsReflip || !rules.includes('cover')),
    ).toEqual([]);
  });
});

it('the last module combines three rules or more in every board', () => {
  expect(modules[7].boards.filter(({ rules }) => rules.length < 3)).toEqual([]);
});

it('a part that is only for show is no use of its rule', () => {
  const shutters = [
    { footprint: [1, 2, 2, 1], hinge: 'n', a: {}, b: { '1,1': 'w>e', '2,1': 'ns+we' } },
    { footprint: [1, 5, 2, 1], hinge: 's', a: {}, b: {} },
  ];
  const puzzle = puzzleWith({ '0,1': 'source e', '3,1': 'wne', '4,1': 'terminal w', '3,0': 'relay s' }, shutters);
  expect([measure(puzzle).moves, usesRule(puzzle, 'diode'), measure(puzzle).rules]).toEqual([1, false, []]);
});

describe('twins', () => {
  const mapTiles = (tiles, place, port) =>
    Object.fromEntries(
      Object.entries(tiles).map(([key, text]) => {
        const tile = parseTile(text);
        const traces = tile.traces.map((trace) => ({ ...trace, ports: trace.ports.map(port) }));
        return [place(key.split(',').map(Number)).join(), formatTile({ ...tile, traces })];
      }),
    );

  function mirrored(board) {
    const place = ([x, y]) => [board.size[0] - 1 - x, y];
    const turn = (tiles) => mapTiles(tiles, place, (port) => (port % 2 === 1 ? port ^ 2 : port));
    const shutters = board.shutters.map(({ footprint: [x, y, width, height], hinge, relay, a, b }) => ({
      footprint: [board.size[0] - x - width, y, width, height],
      hinge: { e: 'w', w: 'e' }[hinge] ?? hinge,
      relay: relay && place(relay),
      a: turn(a),
      b: turn(b),
    }));
    return { ...board, backplane: turn(board.backplane), shutters };
  }

  it('are found for a mirrored board', () => {
    // The tab of an odd hinge lies off its middle, so a mirror can move it onto another's.
    const even = CAMPAIGN.filter(({ shutters }) => shutters.every(({ footprint }) => !footprint.slice(2).includes(3)));
    expect(even.length).toBeGreaterThan(10);
    expect(even.filter((board) => !areTwins(puzzleOf(board), puzzleOf(mirrored(board))))).toEqual([]);
  });

  it('are found with the shutters in another order, or their faces swapped', () => {
    for (const board of CAMPAIGN.slice(0, 12)) {
      const relabelled = {
        ...board,
        shutters: board.shutters.toReversed(),
        start: [...board.start].reverse().join(''),
      };
      const shutters = puzzleOf(board).shutters.map(({ faces, hinge }, at) => {
        const { a, b } = board.shutters[at];
        return { footprint: faces[1].footprint, hinge: 'nesw'[hinge ^ 2], a: b, b: a };
      });
      const swapped = { ...board, shutters, start: board.start.replace(/./g, (face) => (face === 'A' ? 'B' : 'A')) };
      expect([relabelled, swapped].map((other) => areTwins(puzzleOf(board), puzzleOf(other)))).toEqual([true, true]);
    }
  });

  it('are not found within the campaign', () => {
    const puzzles = CAMPAIGN.map(puzzleOf);
    expect(puzzles.filter((one, at) => puzzles.slice(0, at).some((other) => areTwins(one, other)))).toEqual([]);
  });
});
