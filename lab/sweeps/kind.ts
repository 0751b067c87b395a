import { parseWith } from '../../sim/core/schema.ts';
import { loadSurveyor } from '../games/index.ts';
import type { RunKind } from '../runs/kind.ts';
import { outlineEntrants, outlineMaps } from '../runs/plan-parts.ts';
import { describeMetrics } from './metrics.ts';
import { SweepOrder } from './order.ts';
import { planSchema, SWEEP_FORMAT, SWEEP_VERSION } from './schema.ts';
import { stageSweep } from './stage.ts';
import { SweepTally } from './tally.ts';
import type { SweepPlan, SweepSummary } from './types.ts';

export async function openTally(plan: SweepPlan): Promise<SweepTally> {
  const seats = Math.max(...plan.lineUps.map(({ entrants }) => entrants.length));
  return new SweepTally(plan, await describeMetrics(plan.game, seats));
}

export const SWEEP: RunKind<SweepPlan, SweepSummary> = {
  format: SWEEP_FORMAT,
  version: SWEEP_VERSION,
  check: (raw) => void parseWith(planSchema, raw),
  outline: (plan) => ({
    ...outlineEntrants(plan),
    'line-ups': plan.lineUps.map(({ entrants }) => entrants.map((one) => plan.entrants[one].label).join()).join('; '),
    'fixed seats': plan.fixedSeats,
    ...outlineMaps(plan),
    seed: plan.seed,
    knobs: plan.axes.map(({ knob }) => knob).join(),
    points: plan.askedPoints,
    ...Object.fromEntries(
      plan.points.map(({ name, knobs, factors }, id) => [`at point ${id},`, { name, knobs, factors }]),
    ),
    // These follow from the settings, which say more to whoever changed one.
    layout: plan.points,
    precision: JSON.stringify(plan.precision),
    'matches for each point': plan.pointMatches,
    targets: JSON.stringify(plan.targets),
    title: plan.title,
  }),
  order: (plan) => new SweepOrder(plan),
  tally: openTally,
  stage: async (plan, game) => stageSweep(plan, game, await loadSurveyor(plan.game)),
};
