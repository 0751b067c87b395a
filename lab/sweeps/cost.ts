import { loadRoster } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import { loadSurveyor } from '../games/index.ts';
import { sum } from '../stats/matrix.ts';
import { MAX_SWEEP_MATCHES, type SweepPlan } from './types.ts';
import { formatCount } from '../web/text/wording.ts';

/** What a seat costs a step, in milliseconds, unless its bot says otherwise. */
const BUILT_IN_STEP_MS = 0.0007;
const OUTSIDE_STEP_MS = 0.1;
const MAX_CORE_HOURS = 2000;

/** Roughly how long one core would take over all of a plan's matches: good to a factor of two or three. */
export async function estimateCoreSeconds(plan: SweepPlan): Promise<number> {
  const { bots } = await loadRoster(plan.game);
  const surveyor = await loadSurveyor(plan.game);
  const stepMs = plan.entrants.map(({ name }) => {
    const bot = bots.find((known) => known.name === name);
    return bot === undefined ? OUTSIDE_STEP_MS : (bot.stepMs ?? BUILT_IN_STEP_MS);
  });
  const steps = sum(plan.configs.map((config) => surveyor.usualSteps(config))) / plan.configs.length;
  const pointMs = plan.points.map(({ lineUp }) => sum(plan.lineUps[lineUp].entrants.map((entrant) => stepMs[entrant])));
  return (sum(pointMs) * steps * plan.pointMatches) / 1000;
}

export async function refuseEndlessPlan(plan: SweepPlan): Promise<void> {
  const hours = (await estimateCoreSeconds(plan)) / 3600;
  if (plan.matches <= MAX_SWEEP_MATCHES && hours <= MAX_CORE_HOURS) return;
  const limit =
    plan.matches > MAX_SWEEP_MATCHES ? `${formatCount(MAX_SWEEP_MATCHES)} matches` : `${MAX_CORE_HOURS} hours`;
  throw new InputError(
    `this sweep is too large: ${formatCount(plan.points.length)} × ${formatCount(plan.pointMatches)} matches would take one core ` +
      `about ${formatCount(Number(hours.toPrecision(2)))} hours, and the most is ${limit}. Take fewer points or fewer matches.`,
  );
}
