import { z } from 'zod';
import type { Hypotheses } from './sprt.ts';

export const USUAL_HYPOTHESES: Hypotheses = { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 };

const MAX_ELO = 1000;
const LEAST_ERROR_RATE = 1e-9;

const eloRange = `it must be a number from -${MAX_ELO} to ${MAX_ELO}.`;
const rateRange = 'it must be a fraction between 0 and 0.5, such as 0.05.';
const elo = z.number(eloRange).min(-MAX_ELO, eloRange).max(MAX_ELO, eloRange);
const errorRate = z.number(rateRange).min(LEAST_ERROR_RATE, rateRange).lt(0.5, rateRange);

/** What is left out takes its usual value. */
export const hypothesesSchema: z.ZodType<Hypotheses> = z
  .strictObject({
    elo0: elo.default(USUAL_HYPOTHESES.elo0),
    elo1: elo.default(USUAL_HYPOTHESES.elo1),
    alpha: errorRate.default(USUAL_HYPOTHESES.alpha),
    beta: errorRate.default(USUAL_HYPOTHESES.beta),
  })
  .check(({ value: { elo0, elo1 }, issues }) => {
    const message = `it must be greater than elo0, which is ${elo0}, and it is ${elo1}.`;
    if (elo1 <= elo0) issues.push({ code: 'custom', path: ['elo1'], message, input: elo1 });
  });
