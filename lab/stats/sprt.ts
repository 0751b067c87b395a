import { sum } from './matrix.ts';
import { estimateLead, meanScore, misfit, scoreOfElo, type EloLead, type Pentanomial } from './pentanomial.ts';

/** H0: the new bot leads by `elo0` or less. H1: by `elo1` or more. Both are in logistic Elo. */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of accepting H1 when the lead is `elo0`. */
  readonly alpha: number;
  /** The chance of accepting H0 when the lead is `elo1`. */
  readonly beta: number;
}

export type Verdict = 'H0' | 'H1' | 'open';

export interface Judgement {
  readonly verdict: Verdict;
  /** The log-likelihood ratio of H1 to H0. */
  readonly llr: number;
  /** H0 is accepted at or below this, and H1 at or above `upperBound`. */
  readonly lowerBound: number;
  readonly upperBound: number;
}

/** All that there is to say of a test's counts. */
export interface TestReport extends Judgement, Hypotheses, EloLead {
  readonly pairs: Pentanomial;
}

/** About the most that stopping at a landslide can add to an error rate, as a share of that rate. */
const LANDSLIDE_RISK = 0.01;
/**
 * Added to the pairs won twice and to those lost twice. Between near twins such pairs are rare, an early count shows
 * too little variance, and without these an error rate of 5% came out at up to 6.6% in simulation.
 */
const IMAGINED_PAIRS = 0.25;

/** Wald's sequential probability ratio test, generalised: all but the mean score is fitted under each hypothesis. */
export function judge(pairs: Pentanomial, hypotheses: Hypotheses): Judgement {
  const { alpha, beta } = hypotheses;
  const [lowerBound, upperBound] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const llr = logLikelihoodRatio(pairs, hypotheses);
  return { verdict: llr >= upperBound ? 'H1' : llr <= lowerBound ? 'H0' : 'open', llr, lowerBound, upperBound };
}

export function reportTest(pairs: Pentanomial, hypotheses: Hypotheses): TestReport {
  return { ...judge(pairs, hypotheses), pairs, ...hypotheses, ...estimateLead(pairs) };
}

/**
 * A landslide fits `elo1` nearly as badly as `elo0`, so the plain ratio would want hundreds of straight wins. But H1
 * covers every greater lead, so its misfit to results beyond it is capped at the price of choosing that lead in
 * hindsight: Cover and Ordentlich's regret bound, which keeps the risk within Ville's inequality. Likewise for H0.
 */
function logLikelihoodRatio(pairs: Pentanomial, { elo0, elo1 }: Hypotheses): number {
  const [score0, score1, mean] = [scoreOfElo(elo0), scoreOfElo(elo1), meanScore(pairs)];
  const price = Math.log((2 * Math.sqrt(sum(pairs) + 1)) / LANDSLIDE_RISK);
  const misfit0 = Math.min(cautiousMisfit(pairs, score0), mean < score0 ? price : Infinity);
  const misfit1 = Math.min(cautiousMisfit(pairs, score1), mean > score1 ? price : Infinity);
  return misfit0 - misfit1;
}

/** The imagined pairs' own misfit is taken off again, so that a test starts at 0. */
function cautiousMisfit([lost, behind, level, ahead, won]: Pentanomial, score: number): number {
  const padded: Pentanomial = [lost + IMAGINED_PAIRS, behind, level, ahead, won + IMAGINED_PAIRS];
  return misfit(padded, score) - misfit([IMAGINED_PAIRS, 0, 0, 0, IMAGINED_PAIRS], score);
}
