import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exchangeBetween, formDivisions, nextDivisions } from './promotion.ts';
import { tabulate } from './table.ts';

const NAMES = [...'abcd'];

/** Each as "a b 300 0", the first winning if it has more; "late" gives the second a machine fault of 3 steps. */
function results(...lines) {
  return lines.map((line, index) => {
    const [one, other, ...rest] = line.split(' ');
    const scores = rest.slice(0, 2).map(Number);
    return {
      index,
      entrants: [one, other].map((name) => NAMES.indexOf(name)),
      winner: scores[0] === scores[1] ? null : Number(scores[1] > scores[0]),
      scores,
      faults: rest[2]
        ? [{ seat: 1, step: 9, message: rest[2], lostSteps: 3, machineSteps: rest[2] === 'late' ? 3 : 0 }]
        : [],
    };
  });
}
const order = (...lines) =>
  tabulate(NAMES, results(...lines), 2)
    .rows.map(({ name }) => name)
    .join('');

describe('a table', () => {
  it('gives 3 for a win and 1 for a draw', () => {
    const [first] = tabulate(NAMES, results('a b 500 20', 'b a 0 0', 'c a 100 0 crash'), 2).rows.filter(
      ({ name }) => name === 'a',
    );
    expect(first).toEqual({
      name: 'a',
      played: 3,
      wins: 1,
      draws: 1,
      losses: 1,
      points: 4,
      scoreFor: 500,
      scoreAgainst: 120,
      faults: 1,
    });
  });

  it('breaks a tie by head-to-head before the difference of the scores', () => {
    expect(order('b a 1 0', 'a c 500 0', 'a d 500 0', 'b c 1 0', 'd b 500 0', 'c d 1 0')).toBe('bacd');
  });

  it('then by that difference, and last by the seeding', () => {
    expect(order('a b 10 0', 'b c 30 0', 'c a 500 0', 'a d 1 0', 'b d 1 0', 'c d 1 0')).toBe('cbad');
    expect(order('d c 0 0', 'b a 0 0')).toBe('abcd');
  });

  it('leaves out a match that the machine spoilt, which then costs neither bot its place', () => {
    const matches = results('a b 500 0 late', 'b c 500 0', 'c d 500 0', 'c a 500 0 crash');
    const { rows, leftOut } = tabulate(NAMES, matches, 2);
    expect(leftOut).toEqual([{ match: 0, name: 'b', message: 'late' }]);
    expect(rows.map(({ name, played, points }) => `${name} ${played} ${points}`)).toEqual([
      'b 1 3',
      'c 3 6',
      'a 1 0',
      'd 1 0',
    ]);
    expect(tabulate(NAMES, matches, 3).leftOut).toEqual([]);
  });

  it('counts the matches of a bot that is late as a habit', () => {
    const late = (count, clean) =>
      tabulate(NAMES, results(...Array(count).fill('a b 9 0 late'), ...Array(clean).fill('a b 9 0')), 2);
    expect([late(2, 0), late(3, 27), late(3, 26)].map(({ leftOut }) => leftOut.length)).toEqual([2, 3, 0]);
  });
});

describe('divisions', () => {
  const bots = (count, prefix = '') => Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);

  it('are tens, and nobody is left alone', () => {
    const sizes = (count) => formDivisions(bots(count)).map(({ length }) => length);
    expect([2, 10, 11, 12, 21, 25].map(sizes)).toEqual([[2], [10], [11], [10, 2], [10, 11], [10, 10, 5]]);
  });

  it('exchange two bots outright, and a third if it wins the play-off', () => {
    const tables = [bots(10, 'a'), bots(10, 'b'), bots(5, 'c')];
    expect(exchangeBetween(tables[0], tables[1]).playOff).toEqual({ holder: 'a8', challenger: 'b3' });
    expect(nextDivisions(tables, ['a8', 'c3']).map((names) => names.join(' '))).toEqual([
      'a1 a2 a3 a4 a5 a6 a7 a8 b1 b2',
      'a9 a10 b3 b4 b5 b6 b7 c1 c2 c3',
      'b8 b9 b10 c4 c5',
    ]);
  });

  it('keep their sizes and every bot, whoever wins', () => {
    const keepsAll = (count, winners) => {
      const tables = formDivisions(bots(count));
      const next = nextDivisions(tables, winners.map(String));
      expect(next.flat().sort()).toEqual(bots(count).sort());
      expect(formDivisions(next.flat())).toEqual(next);
    };
    fc.assert(fc.property(fc.integer({ min: 2, max: 45 }), fc.subarray([12, 13, 22, 23, 32, 33, 42, 43]), keepsAll), {
      seed: 1,
      numRuns: 300,
    });
  });
});
