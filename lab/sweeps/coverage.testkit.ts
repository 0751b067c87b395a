// Made-up matches with known truths go through the real tally. Like real ones, they differ by map, have one to three
// rounds, share much of their luck across a seed's rotations, and share some of it between points.
import { beforeAll, describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { game, inventResults, quickSweep } from './sweeps.testkit.ts';

/** Fewer give shares too rough to quote. */
const REPORTED_TRIALS = 1000;
const LINE_UP = ['hard', 'easy', 'easy', 'easy'];
const MAP_SECONDS = [30, 45, 60];
const STRETCH = [1, 1.1];
const DRAW_RATES = [0.2, 0.3];
const SPAWN_SHARES = [0.31, 0.23, 0.23, 0.23];

const mean = (values) => values.reduce((total, value) => total + value) / values.length;

/** A round lasts its map's time plus an exponential wait of 20 s. */
function medianSeconds() {
  const below = (seconds) => mean(MAP_SECONDS.map((start) => Math.max(0, 1 - Math.exp((start - seconds) / 20))));
  let seconds = 30;
  while (below(seconds) < 0.5) seconds += 0.001;
  return seconds;
}

const TRUTHS = {
  roundSeconds: STRETCH.map((stretch) => stretch * (mean(MAP_SECONDS) + 20)),
  medianRoundSeconds: STRETCH.map((stretch) => stretch * medianSeconds()),
  drawRate: DRAW_RATES,
  spawn1WinRate: [0.31, 0.31],
};

function inventor(trial) {
  const own = createRandom(trial);
  const luck = new Map();
  /** Uniform, and often the very number that another match on this seed drew for the same purpose. */
  const draw = (seed, point, purpose) => {
    const odds = own();
    if (odds < 0.25) return own();
    const key = odds < 0.5 ? `${seed} ${purpose} ${point}` : `${seed} ${purpose}`;
    if (!luck.has(key)) luck.set(key, own());
    return luck.get(key);
  };
  return ({ seed, map, point }) => {
    const rounds = Array.from({ length: 1 + Math.floor(3 * draw(seed, point, 'rounds')) }, (_, round) => {
      const seconds = STRETCH[point] * (MAP_SECONDS[map] - 20 * Math.log(1 - draw(seed, point, `length ${round}`)));
      let roll = draw(seed, point, `winner ${round}`);
      const seat = SPAWN_SHARES.findIndex((share) => (roll -= share) < 0);
      return { seconds, winner: draw(seed, point, `draw ${round}`) < DRAW_RATES[point] ? null : seat };
    });
    const drawRate = [rounds.filter(({ winner }) => winner === null).length, rounds.length];
    return { rounds, ratios: { drawRate }, values: { roundSeconds: rounds.map(({ seconds }) => seconds) } };
  };
}

async function simulate(trials, changes) {
  const axes = [{ knob: 'fuseSteps', values: [30, 40] }];
  const plan = await quickSweep({ lineUps: [LINE_UP], maps: game.maps.slice(0, 3), axes, ...changes });
  const points = [];
  for (let trial = 0; trial < trials; trial++) points.push((await inventResults(plan, inventor(trial))).points[1]);
  return points;
}

const coverage = (estimates, truth) => mean(estimates.map(({ low, high }) => Number(low <= truth && truth <= high)));

/** `slack` is how far from 95% a share of the trials may lie, by chance and by approximation. */
export function testCoverage(trials, slack) {
  const expectCovered = (estimates, truth, most = 0.95 + slack) => {
    const share = coverage(estimates, truth);
    if (trials >= REPORTED_TRIALS) console.log(`${(100 * share).toFixed(1)}% held the truth.`);
    expect(share).toBeGreaterThan(0.95 - slack);
    expect(share).toBeLessThan(most);
  };

  describe('with 99 seeds of four rotations', () => {
    let points;
    beforeAll(async () => void (points = await simulate(trials, { matches: 396 })), 0);
    const of = (kind, metric) => points.map((point) => point[kind][metric]);

    test.each(['roundSeconds', 'medianRoundSeconds', 'drawRate', 'spawn1WinRate'])(
      '%s and its paired difference are covered about 95 times in 100',
      (metric) => {
        const [before, after] = TRUTHS[metric];
        expectCovered(of('metrics', metric), after);
        // The correlation of two medians is inferred from that of the means, which errs on the wide side.
        expectCovered(of('differences', metric), after - before, metric.startsWith('median') ? 0.995 : undefined);
      },
    );

    test('the spawn edge, a bound on four gaps at once, is covered at least as often', () => {
      expectCovered(of('metrics', 'spawnEdge'), 0.06, 1);
    });

    test('each map has an honest interval of its own', () => {
      const shifted = points.flatMap(({ maps }) =>
        maps.map(({ metrics: { roundSeconds } }, map) => {
          const truth = STRETCH[1] * (MAP_SECONDS[map] + 20);
          return { low: roundSeconds.low - truth, high: roundSeconds.high - truth };
        }),
      );
      expectCovered(shifted, 0);
    });

    test('pairing makes a difference surer than either of its ends', () => {
      const width = (kind) => mean(of(kind, 'roundSeconds').map(({ low, high }) => high - low));
      expect(width('differences')).toBeLessThan(width('metrics'));
    });
  });

  test('stopping at a precision reaches it, and leaves the intervals honest', async () => {
    const points = await simulate(trials, { matches: 4000, precision: [{ metric: 'roundSeconds', within: 1.9 }] });
    const estimates = points.map(({ metrics }) => metrics.roundSeconds);
    expect(Math.max(...estimates.map(({ mean, high }) => high - mean))).toBeLessThanOrEqual(1.9);
    expect(new Set(points.map(({ matches }) => matches % 12))).toEqual(new Set([0]));
    expect(new Set(points.map(({ matches }) => matches)).size).toBeGreaterThan(5);
    expectCovered(estimates, TRUTHS.roundSeconds[1]);
  });
}
