import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, puzzleWith } from './boards.testkit.ts';
import { CAMPAIGN } from './campaign.ts';
import { layerline } from './game.ts';
import { beginAttempt, makeMove } from './play.ts';
import { flip, hasPower, positionOf } from './position.ts';
import { puzzleOf } from './puzzle.ts';
import { graphOf, hintAt, shortestOf, solve } from './solver.ts';

describe('power', () => {
  const isLitThrough = (tile, ends = {}) =>
    at(puzzleWith({ '0,1': 'source e', '1,1': tile, '2,1': 'terminal w', ...ends }), 'AA').isWon;

  it.each([
    ['we', true],
    ['wn', false],
    ['ns', false],
    ['wne', true],
    ['w>e', true],
    ['e>w', false],
    ['ns+we', true],
    ['ns:b+we', true],
    ['we:b', false],
    ['terminal w', false],
  ])('through "%s" arrives: %s', (tile, isLit) => expect(isLitThrough(tile)).toBe(isLit));

  it('splits at a splitter, and does not turn at a bridge', () => {
    expect(isLitThrough('wne', { '1,0': 'terminal s' })).toBe(true);
    expect(isLitThrough('ns+we', { '1,0': 'terminal s' })).toBe(false);
  });

  it('lights only a terminal of its own channel', () => {
    expect(isLitThrough('we:b', { '0,1': 'source e:b' })).toBe(false);
    expect(isLitThrough('we:b', { '0,1': 'source e:b', '2,1': 'terminal w:b' })).toBe(true);
  });

  it('does not wrap around an edge', () => {
    expect(at(puzzleWith({ '6,0': 'source e', '0,1': 'terminal w' }), 'AA').isWon).toBe(false);
  });
});

describe('cover', () => {
  const ends = { '0,1': 'source e', '3,1': 'terminal w' };
  const lower = { footprint: [1, 1, 2, 1], hinge: 's', a: { '1,1': 'we', '2,1': 'we' }, b: {} };

  it('cuts the trace beneath, and blocks the hinge until it is gone', () => {
    const puzzle = puzzleWith(ends, [lower, { footprint: [1, 1, 2, 1], hinge: 'n', a: {}, b: {} }]);
    expect(at(puzzle, 'AA')).toMatchObject({
      isWon: false,
      covers: [[1, 0]],
      blocks: [{ reason: 'hinge', by: [1] }, null],
    });
    expect(at(puzzle, 'AB')).toMatchObject({ isWon: true, covers: [], blocks: [null, null] });
  });

  it('blocks a shutter that would swing through a higher one, and never one that lands on a lower', () => {
    const puzzle = puzzleWith(ends, [lower, { footprint: [1, 2, 2, 1], hinge: 's', a: {}, b: {} }]);
    expect(at(puzzle, 'AA').blocks).toEqual([{ reason: 'sweep', by: [1] }, null]);
    expect(at(puzzle, 'BB').blocks).toEqual([null, null]);
  });
});

it('a relay frees its hinge only while it has power, and a flip that cuts it can only be undone', () => {
  const puzzle = puzzleWith({ '0,1': 'source e', '3,1': 'relay w', '6,0': 'terminal s' }, [
    { footprint: [1, 1, 2, 1], hinge: 's', relay: [3, 1], a: { '1,1': 'we', '2,1': 'we' }, b: {} },
    { footprint: [1, 5, 2, 1], hinge: 's', a: {}, b: {} },
  ]);
  const cut = makeMove(puzzle, beginAttempt(puzzle), 0);
  expect([hasPower(cut.position, 10), cut.position.blocks[0]]).toEqual([false, { reason: 'relay', by: [] }]);
  expect(makeMove(puzzle, cut, 0)).toBeNull();
  expect(makeMove(puzzle, cut, 'undo').position.blocks[0]).toBeNull();
  expect([solve(puzzle), hintAt(puzzle, puzzle.start)]).toEqual([null, undefined]);
});

describe('in any play on any board', () => {
  const moves = fc.oneof({ arbitrary: fc.nat(8), weight: 8 }, fc.constant('undo'), fc.constant('restart'));
  const holds = (check) =>
    fc.assert(
      fc.property(fc.constantFrom(...CAMPAIGN), fc.array(moves, { maxLength: 60, size: 'max' }), (board, played) => {
        const puzzle = puzzleOf(board);
        const state = layerline.start(layerline.parseConfig({ seats: 1, map: board.name }));
        for (const move of played) {
          const before = state.attempt;
          if (before.position.isWon) return;
          layerline.step(state, [move]);
          check({ puzzle, before, move, after: state.attempt });
        }
      }),
      { seed: 10, numRuns: 100 },
    );

  it('the preview equals the commit, and an illegal flip changes nothing', () =>
    holds(({ puzzle, before, move, after }) => {
      if (typeof move !== 'number') return;
      const preview = flip(puzzle, before.position, move);
      if (preview === null) expect(after).toBe(before);
      else expect([after.position, after.position.faces ^ before.position.faces]).toEqual([preview, 1 << move]);
    }));

  it('undo is exact, after a flip and after a restart', () =>
    holds(({ puzzle, before, move, after }) => {
      if (move !== 'undo' && after !== before) expect(makeMove(puzzle, after, 'undo')).toEqual(before);
    }));

  it('restart is exact', () =>
    holds(({ puzzle, move, after }) => {
      if (move === 'restart') expect(after.position).toEqual(beginAttempt(puzzle).position);
    }));

  it('a hint is legal, and comes one flip nearer to a win', () =>
    holds(({ puzzle, before: { position } }) => {
      const [hint, { toWin }] = [hintAt(puzzle, position.faces), graphOf(puzzle).get(position.faces)];
      if (hint === undefined) expect(toWin).toBe(Infinity);
      else expect(graphOf(puzzle).get(flip(puzzle, position, hint).faces).toWin).toBe(toWin - 1);
    }));
});

it("the solver's depth is that of a plain search, on every board", () => {
  for (const puzzle of CAMPAIGN.map(puzzleOf)) {
    let [front, depth] = [[positionOf(puzzle, puzzle.start)], 0];
    for (; !front.some(({ isWon }) => isWon); depth++) {
      const nexts = front.flatMap((position) =>
        puzzle.shutters.flatMap((_, shutter) => flip(puzzle, position, shutter) ?? []),
      );
      front = [...new Map(nexts.map((position) => [position.faces, position])).values()];
    }
    expect([shortestOf(puzzle), solve(puzzle).length]).toEqual([depth, depth]);
  }
});
