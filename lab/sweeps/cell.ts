import type { Proof } from '../../sim/core/survey.ts';
import { sum } from '../stats/matrix.ts';
import { Stratum, type Sample } from '../stats/ratio.ts';
import { SKILL, spawnMetric } from './metrics.ts';
import type { SweepMatch } from './stage.ts';

/** By metric, what one point's matches on one seed add up to. */
export type Samples = ReadonlyMap<string, Sample>;

export function sumMatches(matches: readonly SweepMatch[], strongest: number | null): Samples {
  const samples = new Map<string, Sample>();
  const add = (name: string, total: number, count: number): void => {
    const before = samples.get(name);
    samples.set(name, before === undefined ? [total, count] : [before[0] + total, before[1] + count]);
  };
  for (const { ratios, values, rounds, entrants } of matches) {
    for (const name in ratios) add(name, ratios[name][0], ratios[name][1]);
    for (const name in values) add(name, sum(values[name]), values[name].length);

    const winners = rounds.flatMap(({ winner }) => winner ?? []);
    entrants.forEach((entrant, seat) => {
      const wins = winners.filter((winner) => winner === seat).length;
      add(spawnMetric(seat), wins, winners.length);
      if (entrant === strongest) add(SKILL, wins, 0);
    });
    if (strongest !== null) add(SKILL, 0, winners.length);
  }
  return samples;
}

/** All that one point has shown on one map. Its memory hardly grows with the number of matches. */
export class Cell {
  matches = 0;
  proofs: readonly Proof[] = [];
  readonly metrics = new Map<string, Stratum>();
  readonly histograms = new Map<string, Map<number, number>>();
  /** By series, then by mark. A seed on which no round lasted to a mark is no sample there. */
  readonly series = new Map<string, Stratum[]>();
  /** By layer, then by cell of the floor plan. */
  readonly layers = new Map<string, number[]>();

  /** Takes the matches on one seed, what they add up to, and what the baseline's did. */
  addSample(matches: readonly SweepMatch[], own: Samples, baseline: Samples): void {
    this.matches += matches.length;
    for (const [name, sample] of own) entryOf(this.metrics, name, () => new Stratum()).add(sample, baseline.get(name));
    this.addSeries(matches);

    for (const { values, layers, proofs } of matches) {
      if (proofs !== undefined) this.proofs = proofs;
      for (const name in values) {
        const histogram = entryOf(this.histograms, name, () => new Map<number, number>());
        for (const value of values[name]) histogram.set(value, (histogram.get(value) ?? 0) + 1);
      }
      for (const name in layers) {
        const [counts, packed] = [entryOf(this.layers, name, () => []), layers[name]];
        for (let at = 0; at < packed.length; at += 2) counts[packed[at]] = (counts[packed[at]] ?? 0) + packed[at + 1];
      }
    }
  }

  private addSeries(matches: readonly SweepMatch[]): void {
    const marks = Math.max(...matches.map(({ counted }) => counted.length));
    for (const name in matches[0].series) {
      const strata = entryOf(this.series, name, () => []);
      for (let mark = 0; mark < marks; mark++) {
        let [total, count] = [0, 0];
        for (const { series, counted } of matches) {
          total += series[name][mark] ?? 0;
          count += counted[mark] ?? 0;
        }
        (strata[mark] ??= new Stratum()).add([total, count]);
      }
    }
  }
}

function entryOf<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}
