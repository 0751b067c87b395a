import { expect, it } from 'vitest';
import { inventResults, quickSweep } from '../sweeps.testkit.ts';
import { answersOf, warningsOf } from './answers.ts';
import { focusOn } from './focus.ts';

/** Point 0 has the short fuse, 1 the long one, and 2 is the baseline. `count` tells a cell's matches apart. */
async function invent(changes, matchOf) {
  const counts = new Map();
  return inventResults(await quickSweep({ matches: 400, ...changes }), ({ point, map }) => {
    const count = counts.get(`${point} ${map}`) ?? 0;
    counts.set(`${point} ${map}`, count + 1);
    const { seconds = 60, winner = count % 2 } = matchOf({ point, map, count });
    return { rounds: [{ winner }], values: { roundSeconds: [seconds + (count % 3) - 1] } };
  });
}

const answer = (results, topic, choice) => answersOf(focusOn(results, choice)).find((one) => one.topic === topic);

it('says which way a metric moved, and calls noise no change', async () => {
  const results = await invent({}, ({ point, map, count }) => ({
    seconds: [55 + 10 * map, 60 + (count % 4 < 2 ? 9 : -8.5), 60][point],
  }));
  const headline = (choice) => answer(results, 'Mean round length', choice).headline;
  expect(headline({ point: 0, map: 0 })).toBe('5.0 s shorter');
  expect(headline({ point: 0, map: 1 })).toBe('5.0 s longer');
  expect(headline({ point: 1 })).toBe('No clear change');
  expect(headline({ point: 2 })).toBe('60.0 s');
  expect(answer(results, 'Draws', { metric: 'drawRate' }).headline).toBe('Not measured');
});

it.each([
  [8, () => undefined, 'None is clearly favoured', /each wins 50% to 50%.*on 2 maps/],
  [4000, () => undefined, 'Fair', /within 5 points/],
  [
    400,
    ({ count, map }) => (map === 1 && count % 8 === 1 ? 0 : undefined),
    'None is clearly favoured',
    /spawn 1 wins 63% on diner_dance.*may be chance/,
  ],
  [400, ({ map }) => (map === 1 ? 0 : undefined), 'Unfair on 1 map', /spawn 1 wins 100% on diner_dance/],
  [8, () => null, 'Not measured', /No round/],
])('judges the spawns after %i matches: %#', async (matches, winnerOf, headline, detail) => {
  const results = await invent({ axes: [], matches }, (match) => ({ winner: winnerOf(match) }));
  expect(answer(results, 'Spawns')).toMatchObject({ headline, detail: expect.stringMatching(detail) });
});

it('takes an uneven map more seriously when it is the one asked about', async () => {
  const results = await invent({ axes: [] }, ({ count }) => ({ winner: count % 8 === 1 ? 0 : undefined }));
  expect(answer(results, 'Spawns', { map: 1 }).headline).toBe('Perhaps uneven');
});

it('warns when the matches did not reach every map', async () => {
  const warningsAfter = async (matches) => warningsOf(focusOn(await invent({ matches }, () => ({}))));
  expect(await warningsAfter(2)).toEqual([expect.stringContaining('too few to reach diner_dance_floor,')]);
  expect(await warningsAfter(3)).toEqual([]);
});

it('leads with the best point, and warns of its place, of a broken proof and of a precision not reached', async () => {
  const request = {
    axes: [{ knob: 'fuseSteps', values: [2, 30, 40] }],
    targets: [{ metric: 'roundSeconds', min: 65 }],
    precision: [{ metric: 'roundSeconds', within: 0.001 }],
  };
  const results = await invent(request, ({ point }) => ({ seconds: 50 + 10 * point }));
  expect(answer(results, 'Targets')).toMatchObject({
    verdict: 'met',
    detail: 'Of 3 points: 1 met, 0 undecided, 2 missed. This is the best.',
  });
  expect(answer(results, 'Targets', { point: 0 })).toMatchObject({
    headline: 'Missed',
    detail: expect.stringContaining('The best is fuseSteps 40'),
  });
  const points = results.points.map((point) => ({
    ...point,
    proofs: [{ label: 'Escape proof', holds: point.id > 0 }],
  }));
  expect(warningsOf(focusOn({ ...results, points }))).toEqual([
    '“fuseSteps 2” breaks the escape proof.',
    expect.stringContaining('the high end of fuseSteps'),
    expect.stringContaining('precision of “Mean round length”'),
  ]);
});
