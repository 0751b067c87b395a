import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clauses, crowds, ledgerOf, position, scrapline } from './scrapline.testkit.ts';

const ticks = fc.array(fc.tuple(clauses, clauses), { minLength: 8, maxLength: 8 });
const check = (test) => fc.assert(fc.property(crowds, ticks, test), { seed: 1, numRuns: 150 });

const turned = (text) =>
  text
    .replace(/(\d+),(\d+)/, (_, x, y) => `${23 - x},${23 - y}`)
    .replace(/(?<=move )\w+/, (path) => [...path].map((step) => 'swne'['nesw'.indexOf(step)]).join(''));

/** What seat `seat` would see, were it seat 0. */
function asSeatZero({ sides, rigs, ghosts, nodes, scrap, result }, seat) {
  const placed = ({ x, y, facing, seat: owner, ...rest }) => ({
    ...rest,
    at: seat === 0 ? [x, y] : [23 - x, 23 - y],
    isOwn: owner === undefined || owner === seat,
    facing: facing && (seat === 0 ? `move ${facing}` : turned(`move ${facing}`)),
  });
  const ownFirst = (list) => list.map(placed).sort((one, other) => other.isOwn - one.isOwn);
  return {
    sides: [seat, 1 - seat].map((at) => ({ ...sides[at], hq: sides[at].hq.hp })),
    things: [rigs, ghosts, nodes, scrap].map(ownFirst),
    hasWon: result && result.winner === seat,
  };
}

it('swapping the sides mirrors every tick', () =>
  check(([first, second], orders) => {
    const [game, twin] = [position(first, second), position(second.map(turned), first.map(turned))];
    for (const [one, other] of orders) {
      game.play(one.join(';'), other.join(';'));
      twin.play(other.map(turned).join(';'), one.map(turned).join(';'));
      expect(asSeatZero(twin.frame(1), 1)).toEqual(asSeatZero(game.frame(0), 0));
    }
  }));

it('the order in which orders are given changes nothing', () =>
  check((rigs, orders) => {
    const [game, twin] = [position(...rigs), position(...rigs)];
    for (const sides of orders) {
      game.play(...sides.map((list) => list.join(';')));
      twin.play(...sides.map((list) => list.toReversed().join(';')));
      expect(scrapline.save(twin.state).join()).toBe(scrapline.save(game.state).join());
    }
  }));

it("moves and collisions do not depend on the rigs' ids or sides", () =>
  check(([first, second], [[one, other]]) => {
    const moves = (list, count) => list.slice(0, count).map((clause) => /move \w+/.exec(clause)?.[0] ?? 'idle');
    const all = [...moves(one, first.length), ...moves(other, second.length)];
    fc.pre(all.length === first.length + second.length);
    const play = (rigs, orders, cut) => {
      const numbered = (list) => list.map((order, at) => `${at + 1} ${order}`).join(';') || 'idle';
      const frame = position(rigs.slice(0, cut), rigs.slice(cut), { trickle: 0 }).play(
        numbered(orders.slice(0, cut)),
        numbered(orders.slice(cut)),
      );
      return [frame.rigs.map(({ design, x, y, hp }) => `${design} ${x},${y} ${hp}`).sort(), frame.scrap];
    };
    const rigs = [...first, ...second];
    expect(play(rigs.toReversed(), all.toReversed(), 3)).toEqual(play(rigs, all, first.length));
  }));

it('energy is accounted for, and each rig has a tile of its own, at every tick', () => {
  const seen = new Set();
  check((rigs, orders) => {
    const { board, play } = position(...rigs);
    const total = ledgerOf(board);
    for (const sides of orders) {
      for (const { type } of play(...sides.map((list) => list.join(';'))).events) seen.add(type);
      const alive = board.sides.flatMap((side) => side.rigs);
      expect(ledgerOf(board)).toBe(total);
      expect(alive.every((rig) => board.occupants[rig.tile] === rig && rig.cargo <= rig.blueprint.hold)).toBe(true);
      expect(board.occupants.filter(Boolean)).toHaveLength(alive.length);
      expect(board.sources).toEqual([...board.energy.keys()].filter((tile) => board.energy[tile] !== 0));
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['collision', 'wreck', 'mine', 'transfer', 'repair', 'deposit', 'build']),
  );
});
