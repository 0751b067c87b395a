import { describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { ELO_PER_LOGIT } from './bradley-terry.ts';
import { Ratings } from './ratings.ts';
import { WinRate } from './win-rate.ts';

/** Ratings after `count` matches between players 0 and 1, two to a cluster. */
function afterDuels(players, count, places) {
  const ratings = new Ratings(players, 2);
  for (let match = 1; match <= count; match++) {
    ratings.addMatch([0, 1], places);
    if (match % 2 === 0) ratings.closeCluster();
  }
  return ratings.estimate();
}

const width = ({ low, high }) => high - low;

describe('one-sided and empty results', () => {
  test('no games: level, and wide', () => {
    for (const rating of afterDuels(4, 0, [])) {
      expect(rating.value).toBeCloseTo(0);
      expect(width(rating)).toBeGreaterThan(800);
      expect(width(rating)).toBeLessThan(4000);
    }
  });

  test('all wins and all losses: mirrored, and no surer than the count allows', () => {
    const [winner, loser] = afterDuels(2, 1000, [1, 2]);
    expect(loser).toEqual({
      value: expect.closeTo(-winner.value),
      low: expect.closeTo(-winner.high),
      high: expect.closeTo(-winner.low),
    });
    // By the rule of three, 500 clean clusters show odds of 500 to 3 at most.
    expect(2 * winner.low).toBeLessThan(Math.log(500 / 3) * ELO_PER_LOGIT);
    expect(winner.low).toBeGreaterThan(200);
    expect(winner.high).toBeLessThan(2000);
  });

  test('all draws: level, with an interval that narrows and never closes', () => {
    const [few, many] = [2, 1000].map((count) => afterDuels(2, count, [1, 1])[0]);
    expect([few.value, many.value]).toEqual([0, 0]);
    expect(width(few)).toBeGreaterThan(400);
    expect(width(many)).toBeGreaterThan(0);
    expect(width(many)).toBeLessThan(10);
  });

  test('one who has met nobody lies between the others, and is the least certain', () => {
    const [winner, loser, absent] = afterDuels(3, 20, [1, 2]);
    expect(absent.value).toBeLessThan(winner.value);
    expect(absent.value).toBeGreaterThan(loser.value);
    expect(width(absent)).toBeGreaterThan(width(winner));
  });

  test('a clean sweep counts its rotations as one match', () => {
    const rate = new WinRate(2);
    expect(rate.estimate()).toEqual({ value: 0, low: 0, high: 1 });
    for (let match = 0; match < 40; match++) rate.addMatch(false);
    expect(rate.estimate()).toEqual({ value: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  });
});

/**
 * How often the intervals cover the truth. Strengths plus Gumbel noise make every pair obey Bradley-Terry exactly.
 * A cluster is `maps` sets of rotations, and each rotation after the first repeats the one before with chance `echo`.
 */
function coverage({ strengths, clusters, maps, echo }) {
  const random = createRandom('coverage', clusters, maps, echo);
  const seats = strengths.length;
  const players = strengths.map((_, player) => player);
  const winChance = Math.exp(strengths[0]) / strengths.reduce((total, strength) => total + Math.exp(strength), 0);
  const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);
  const trials = 1000;
  const covered = { rating: 0, winRate: 0 };

  for (let trial = 0; trial < trials; trial++) {
    const [ratings, winRate] = [new Ratings(seats, seats), new WinRate(seats)];
    for (let cluster = 0; cluster < clusters; cluster++) {
      let places;
      for (let match = 0; match < maps * seats; match++) {
        if (match % seats === 0 || random() >= echo) {
          const form = strengths.map((strength) => strength - Math.log(-Math.log(random())));
          places = form.map((own) => 1 + form.filter((other) => other > own).length);
        }
        ratings.addMatch(players, places);
        winRate.addMatch(places[0] === 1);
      }
      ratings.closeCluster();
      winRate.closeCluster();
    }
    covered.rating += covers(ratings.estimate()[0], strengths[0] * ELO_PER_LOGIT);
    covered.winRate += covers(winRate.estimate(), winChance);
  }
  return [covered.rating / trials, covered.winRate / trials];
}

describe('95% intervals', () => {
  const duel = [0.4, -0.4];
  const four = [0.9, 0.3, -0.3, -0.9];

  test.each([
    { strengths: duel, clusters: 60, maps: 2, echo: 0 },
    { strengths: duel, clusters: 60, maps: 2, echo: 1 },
    { strengths: four, clusters: 40, maps: 1, echo: 0 },
    { strengths: four, clusters: 40, maps: 1, echo: 0.5 },
    { strengths: four, clusters: 40, maps: 1, echo: 1 },
  ])('cover about 95% with $strengths.length seats and echo $echo', (model) => {
    for (const share of coverage(model)) {
      expect(share).toBeGreaterThan(0.93);
      expect(share).toBeLessThan(0.98);
    }
  });

  test.each([1, 2, 5])('are not too narrow with %d clusters of rotations that all repeat', (clusters) => {
    for (const share of coverage({ strengths: four, clusters, maps: 9, echo: 1 })) expect(share).toBeGreaterThan(0.93);
  });
});
