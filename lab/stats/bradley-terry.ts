import { invert, makeMatrix, multiply, sum, type Matrix } from './matrix.ts';

export const ELO_PER_LOGIT = 400 / Math.LN10;

const MAX_ITERATIONS = 200;
const TOLERANCE_LOGITS = 1e-9;
const MAX_STEP_LOGITS = 2;

export interface BradleyTerryFit {
  /** In logits, with a mean of 0. */
  readonly strengths: readonly number[];
  /** The inverse of the Fisher information: the strengths' covariance if all games are independent. */
  readonly covariance: Matrix;
  /** Whether the likelihood had no maximum, so that the prior was needed. */
  readonly hasPrior: boolean;
}

/**
 * Fits the Bradley-Terry model by maximum likelihood. `wins[a][b]` is how often a beat b, a draw being half each way.
 * Where there is no maximum, as when somebody never lost, each player gets one extra draw, spread over all the others.
 */
export function fitBradleyTerry(wins: Matrix): BradleyTerryFit {
  const size = wins.length;
  const hasPrior = !isStronglyConnected(wins);
  const counts = hasPrior ? makeMatrix(size, (a, b) => (a === b ? 0 : wins[a][b] + 0.5 / (size - 1))) : wins;
  const games = makeMatrix(size, (a, b) => counts[a][b] + counts[b][a]);

  let strengths = counts.map(() => 0);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const expected = expectedScores(games, strengths);
    const gradient = counts.map((row, player) => sum(row) - expected[player]);
    const step = multiply(inverseInformation(games, strengths), gradient);
    const length = Math.max(...step.map(Math.abs));
    if (length < TOLERANCE_LOGITS) break;
    strengths = climb(counts, strengths, step, Math.min(1, MAX_STEP_LOGITS / length));
  }
  const mean = sum(strengths) / size;
  return {
    strengths: strengths.map((strength) => strength - mean),
    covariance: inverseInformation(games, strengths),
    hasPrior,
  };
}

/** What the model expects each player to score, where `games[a][b]` is how often a and b met. */
export function expectedScores(games: Matrix, strengths: readonly number[]): number[] {
  return games.map((row, a) => sum(row.map((count, b) => count * winChance(strengths[a] - strengths[b]))));
}

function winChance(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/** Ford's condition for a maximum: a chain of wins leads from every player to every other. */
function isStronglyConnected(wins: Matrix): boolean {
  const reachesAll = (leadsTo: (from: number, to: number) => boolean): boolean => {
    const reached = new Set([0]);
    for (const from of reached) wins.forEach((_, to) => leadsTo(from, to) && reached.add(to));
    return reached.size === wins.length;
  };
  return reachesAll((from, to) => wins[from][to] > 0) && reachesAll((from, to) => wins[to][from] > 0);
}

/** Adding one number to every strength changes nothing, so this is the pseudo-inverse, for strengths with mean 0. */
function inverseInformation(games: Matrix, strengths: readonly number[]): Matrix {
  const size = games.length;
  const weights = makeMatrix(size, (a, b) => {
    const lead = strengths[a] - strengths[b];
    return games[a][b] * winChance(lead) * winChance(-lead);
  });
  const inverse = invert(makeMatrix(size, (a, b) => (a === b ? sum(weights[a]) : -weights[a][b]) + 1 / size));
  return makeMatrix(size, (a, b) => inverse[a][b] - 1 / size);
}

/** Takes Newton's step, halved until it does not overshoot, as it can with lopsided counts. */
function climb(wins: Matrix, from: readonly number[], step: readonly number[], share: number): number[] {
  // The slack covers rounding: close to the top, a good step gains less than the sum can show.
  const floor = logLikelihood(wins, from) * (1 + 1e-12);
  for (; ; share /= 2) {
    const next = from.map((strength, player) => strength + share * step[player]);
    if (share < TOLERANCE_LOGITS || logLikelihood(wins, next) >= floor) return next;
  }
}

function logLikelihood(wins: Matrix, strengths: readonly number[]): number {
  return -sum(
    wins.map((row, a) => sum(row.map((count, b) => count * Math.log1p(Math.exp(strengths[b] - strengths[a]))))),
  );
}
