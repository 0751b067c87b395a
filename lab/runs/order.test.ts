import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlanOrder } from './order.ts';
import { countWithin } from './selection.ts';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function orderOf({ entrants, seats, maps, seed = 's' }) {
  return new PlanOrder({ entrants: upTo(entrants), seats, configs: upTo(maps), seed });
}

const shapes = fc
  .record({ seats: fc.integer({ min: 2, max: 4 }), spare: fc.nat(3), maps: fc.integer({ min: 1, max: 4 }) })
  .map(({ seats, spare, maps }) => ({ seats, entrants: seats + spare, maps }));

const choose = (from, size) => (size === 0 ? 1 : (choose(from - 1, size - 1) * from) / size);

test('rotation changes fastest, then line-up, then map, then seed', () => {
  const order = orderOf({ entrants: 3, seats: 2, maps: 2 });
  const text = upTo(13).map((index) => {
    const { entrants, map, seed } = order.pairingAt(index);
    return `${entrants.join('')}/${map}/${seed}`;
  });
  expect(text.join(' ')).toBe(
    '01/0/s:0 10/0/s:0 02/0/s:0 20/0/s:0 12/0/s:0 21/0/s:0 01/1/s:0 10/1/s:0 02/1/s:0 20/1/s:0 12/1/s:0 21/1/s:0 01/0/s:1',
  );
});

test('a block has one seed of its own, on which each line-up has each member in each seat once on each map', () => {
  const property = fc.property(shapes, fc.nat(100_000), (shape, block) => {
    const order = orderOf(shape);
    const size = order.blockMatches;
    expect(size).toBe(choose(shape.entrants, shape.seats) * shape.seats * shape.maps);

    const pairings = upTo(size).map((at) => order.pairingAt(block * size + at));
    const seatings = pairings.flatMap(({ entrants, map }) =>
      entrants.map((entrant, seat) => `${map} ${entrants.toSorted()} ${entrant} ${seat}`),
    );
    expect(new Set(seatings).size).toBe(size * shape.seats);
    expect(new Set(pairings.map(({ seed }) => seed))).toEqual(new Set([`s:${block}`]));
    expect(pairings.every(({ entrants }) => new Set(entrants).size === shape.seats)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [3, 2, 6],
  [4, 6, 24],
])('with %d seats, %d seeds give all %d seatings on every map', (seats, blocks, seatings) => {
  const order = orderOf({ entrants: seats, seats, maps: 6 });
  const pairings = upTo(blocks * order.blockMatches).map((index) => order.pairingAt(index));
  expect(new Set(pairings.map(({ entrants, map }) => `${map} ${entrants}`)).size).toBe(6 * seatings);
});

test('a selection is what filtering every match would give', () => {
  const filters = [fc.array(fc.nat(), { maxLength: 3 }), fc.option(fc.nat(), { nil: undefined })];
  const property = fc.property(shapes, ...filters, fc.nat(400), (shape, someEntrants, someMap, played) => {
    const order = orderOf(shape);
    const entrants = someEntrants.map((entrant) => entrant % shape.entrants);
    const map = someMap && someMap % shape.maps;
    const expected = upTo(played).filter((index) => {
      const pairing = order.pairingAt(index);
      return entrants.every((entrant) => pairing.entrants.includes(entrant)) && pairing.map === (map ?? pairing.map);
    });
    const selection = order.select({ entrants, map });
    expect(upTo(countWithin(selection, played)).map(selection)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
