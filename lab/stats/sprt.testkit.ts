import { createRandom } from '../../sim/core/random.ts';
import { scoreOfElo } from './pentanomial.ts';
import { judge } from './sprt.ts';

/** The chances of the five kinds of pair between equals. */
export const SHAPES = {
  'no draws': [0.25, 0, 0.5, 0, 0.25],
  'a third drawn': [1 / 9, 2 / 9, 3 / 9, 2 / 9, 1 / 9],
  'near twins': [0.02, 0.01, 0.94, 0.01, 0.02],
  'rare disasters': [0.1, 0, 0.7, 0.2, 0],
};

/** The shape, tilted until its mean score is that of the lead. */
export function chancesAt(shape, elo) {
  const tilted = (tilt) => {
    const weights = shape.map((chance, kind) => chance * Math.exp(tilt * kind));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  };
  let [low, high] = [-20, 20];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (tilted(middle).reduce((mean, chance, kind) => mean + (chance * kind) / 4, 0) < scoreOfElo(elo)) low = middle;
    else high = middle;
  }
  return tilted(low);
}

export function drawKind(random, chances) {
  let [kind, roll] = [0, random()];
  while (kind < 4 && (roll -= chances[kind]) >= 0) kind++;
  return kind;
}

/** Plays whole tests in which the true lead is `elo`, judging after every pair. */
export function simulate({ shape, elo, hypotheses, tests }) {
  const random = createRandom('sprt', JSON.stringify([shape, elo, hypotheses]));
  const chances = chancesAt(SHAPES[shape], elo);
  const totals = { H0: 0, H1: 0, pairs: 0 };
  for (let test = 0; test < tests; test++) {
    const pairs = [0, 0, 0, 0, 0];
    let verdict = 'open';
    for (; verdict === 'open'; totals.pairs++) {
      pairs[drawKind(random, chances)]++;
      verdict = judge(pairs, hypotheses).verdict;
    }
    totals[verdict]++;
  }
  return { H0: totals.H0 / tests, H1: totals.H1 / tests, meanPairs: totals.pairs / tests };
}
