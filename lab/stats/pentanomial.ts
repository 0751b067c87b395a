import { ELO_PER_LOGIT } from './bradley-terry.ts';
import { dot, sum } from './matrix.ts';
import { Z95 } from './student.ts';

/** How many seat-swapped pairs of matches scored 0, ½, 1, 1½ and 2 points. */
export type Pentanomial = readonly [number, number, number, number, number];

/** A lead with its 95% interval. Null has no limit: the Elo scale has no end for a clean sweep. */
export interface EloLead {
  readonly elo: number | null;
  readonly eloLow: number | null;
  readonly eloHigh: number | null;
}

/** Each kind of pair's share of its points. */
const SCORES = [0, 0.25, 0.5, 0.75, 1];
const MAX_ITERATIONS = 100;
const TOLERANCE = 1e-13;
const BISECTIONS = 50;

/** The share of the points that a lead in logistic Elo stands for. */
export function scoreOfElo(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}

/** One half if there are no pairs. */
export function meanScore(pairs: Pentanomial): number {
  const count = sum(pairs);
  return count === 0 ? 0.5 : dot(pairs, SCORES) / count;
}

/**
 * How much log-likelihood is lost by holding that the true mean is `score`: the best of all distributions over the five
 * kinds of pair against the best with that mean. This is Owen's empirical likelihood, but a kind that has not been seen
 * yet may have weight too, so counts with no variance need no special case and claim no certainty.
 */
export function misfit(pairs: Pentanomial, score: number): number {
  const tilt = bestTilt(pairs, score);
  let total = 0;
  for (let kind = 0; kind < SCORES.length; kind++) {
    if (pairs[kind] > 0) total += pairs[kind] * Math.log1p(tilt * (SCORES[kind] - score));
  }
  return Math.max(0, total);
}

/** The interval holds every lead whose misfit a likelihood-ratio test would accept. */
export function estimateLead(pairs: Pentanomial): EloLead {
  const mean = meanScore(pairs);
  const reach = (end: number): number | null => {
    if (sum(pairs) === 0 || mean === end) return null;
    let [inside, outside] = [mean, end];
    for (let halving = 0; halving < BISECTIONS; halving++) {
      const middle = (inside + outside) / 2;
      if (2 * misfit(pairs, middle) <= Z95 ** 2) inside = middle;
      else outside = middle;
    }
    return eloOfScore(inside);
  };
  return { elo: eloOfScore(mean), eloLow: reach(0), eloHigh: reach(1) };
}

function eloOfScore(score: number): number | null {
  return score > 0 && score < 1 ? ELO_PER_LOGIT * Math.log(score / (1 - score)) : null;
}

/**
 * The Lagrange multiplier of the mean, which is where the concave sum in `misfit` peaks. It is found by Newton's method,
 * kept within a bracket, and lies at an end of its range when the best fit gives weight to a kind with no count.
 */
function bestTilt(pairs: Pentanomial, score: number): number {
  let [low, high, tilt] = [-1 / (1 - score), 1 / score, 0];
  if (pairs[4] === 0 && moment(pairs, score, low, 1) <= 0) return low;
  if (pairs[0] === 0 && moment(pairs, score, high, 1) >= 0) return high;

  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const slope = moment(pairs, score, tilt, 1);
    const step = slope / moment(pairs, score, tilt, 2);
    if (Math.abs(step) < TOLERANCE) break;
    if (slope > 0) low = tilt;
    else high = tilt;
    tilt = tilt + step > low && tilt + step < high ? tilt + step : (low + high) / 2;
  }
  return tilt;
}

/** The first is that sum's slope, and the second its curvature with the sign turned. */
function moment(pairs: Pentanomial, score: number, tilt: number, order: 1 | 2): number {
  let total = 0;
  for (let kind = 0; kind < SCORES.length; kind++) {
    if (pairs[kind] === 0) continue;
    const gap = SCORES[kind] - score;
    const term = gap / (1 + tilt * gap);
    total += pairs[kind] * (order === 1 ? term : term * term);
  }
  return total;
}
