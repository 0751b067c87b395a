import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWithin, upTo } from '../runs/selection.ts';
import { SweepOrder } from './order.ts';

function orderOf(lineUps, settings, maps) {
  const points = lineUps.flatMap((_, lineUp) => upTo(settings).map(() => ({ lineUp })));
  const plan = { lineUps: lineUps.map((entrants) => ({ entrants })), configs: upTo(maps), seed: 's', points };
  const order = new SweepOrder(plan);
  return { order, points, pairings: upTo(2 * order.blockMatches * points.length).map((at) => order.pairingAt(at)) };
}

test('all points meet the same seeds, seats and maps, and each bot sits in every seat on every seed', () => {
  const { pairings } = orderOf([[0, 1, 2]], 2, 2);
  const played = (id) =>
    pairings
      .filter(({ point }) => point === id)
      .map(({ seed, map, entrants }) => `${seed}/${map}/${entrants.join('')}`);
  expect(played(1)).toEqual(played(0));
  expect(played(0).slice(0, 7).join(' ')).toBe('s:0/0/012 s:0/0/120 s:0/0/201 s:1/1/021 s:1/1/210 s:1/1/102 s:2/0/021');
});

test('no point plays one match twice, even if its bots are alike and another line-up rotates', () => {
  const { order, pairings } = orderOf(
    [
      [0, 0, 0, 0],
      [0, 1],
      [0, 1, 1],
    ],
    1,
    2,
  );
  expect(order.sampleMatches).toBe(6);
  expect(new Set(pairings.map((pairing) => JSON.stringify(pairing))).size).toBe(pairings.length);
  expect(orderOf([[0, 0, 0, 0]], 1, 2).order.sampleMatches).toBe(1);
});

test('a selection is what filtering every match would give, and each map has one first match at each point', () => {
  const { order, pairings } = orderOf(
    [
      [0, 0],
      [0, 1, 2],
    ],
    2,
    3,
  );
  const maybe = (max) => fc.option(fc.nat(max), { nil: undefined });
  const property = fc.property(
    fc.subarray([0, 1, 2]),
    maybe(2),
    maybe(3),
    fc.nat(pairings.length),
    (entrants, map, point, played) => {
      const expected = upTo(played).filter((index) => {
        const pairing = pairings[index];
        const isThere = (map ?? pairing.map) === pairing.map && (point ?? pairing.point) === pairing.point;
        return isThere && entrants.every((entrant) => pairing.entrants.includes(entrant));
      });
      const selection = order.select({ entrants, map, point });
      expect(upTo(countWithin(selection, played)).map(selection)).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1 });

  const firsts = pairings.filter((_, index) => order.isFirstOfItsMap(index)).map(({ point, map }) => `${point}/${map}`);
  expect([firsts.length, new Set(firsts).size]).toEqual([12, 12]);
});
