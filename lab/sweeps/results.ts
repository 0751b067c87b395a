import type { Game } from '../../sim/core/game.ts';
import type { MetricInfo, Proof } from '../../sim/core/survey.ts';
import { describeSettings } from '../runs/plan-parts.ts';
import { sum } from '../stats/matrix.ts';
import type { Interval } from '../stats/wilson.ts';
import { toEstimate, type Evidence } from './estimates.ts';
import { canShow } from './metrics.ts';
import type { SweepTally } from './tally.ts';
import { findBest, judge, worstOf } from './targets.ts';
import {
  FAIR_SPAWN_EDGE,
  type Estimates,
  type Findings,
  type PointResult,
  type SweepResults,
  type Target,
  type Verdict,
} from './types.ts';

/** The results of a sweep that nobody is playing. */
export function resultsOf(tally: SweepTally, game: Game): SweepResults {
  const { plan, metrics } = tally;
  const { design, targets, axes } = plan;
  const summary = tally.summarise();
  const pooled = plan.points.map((_, id) => tally.evidenceOf(id));
  const byMap = plan.points.map((_, id) => plan.configs.map((_, map) => tally.evidenceOf(id, map)));

  const all = plan.points.map((point, id): PointResult => {
    const { entrants, strongest } = plan.lineUps[point.lineUp];
    const applying = targets.map((target) => (canShow(target.metric, plan.lineUps[point.lineUp]) ? target : null));
    const maps = byMap[id].map((evidence, map) => ({
      map: summary.maps[map],
      ...findingsOf(evidence, byMap[point.baseline][map], metrics, applying),
      fairness: fairnessOf(evidence, plan.points.length * plan.configs.length),
    }));
    const findings = findingsOf(pooled[id], pooled[point.baseline], metrics, applying);
    const verdicts = targets.map(({ eachMap }, at) =>
      eachMap ? worstOf(maps.map((map) => map.targets[at])) : findings.targets[at],
    );
    return {
      id,
      ...point,
      bots: summary.lineUps[point.lineUp],
      luckWinRate: strongest === null ? null : entrants.filter((one) => one === strongest).length / entrants.length,
      ...findings,
      targets: verdicts,
      verdict: worstOf(verdicts),
      fairness: worstOf(maps.map(({ fairness }) => fairness)) ?? 'undecided',
      maps,
    };
  });

  const points = all.slice(0, plan.askedPoints);
  return {
    ...summary,
    design,
    ...describeSettings(plan, game),
    metrics,
    targets,
    precision: plan.precision.map((precision) => ({ ...precision, reached: tally.hasReached(precision) })),
    points,
    extraBaselines: all.slice(plan.askedPoints),
    best: findBest(points, { targets, axes, design, lineUps: summary.lineUps }),
    faultyMatches: tally.faultyMatches,
    faults: [...tally.faults],
  };
}

function findingsOf(
  evidence: Evidence,
  baseline: Evidence,
  infos: readonly MetricInfo[],
  targets: readonly (Target | null)[],
): Omit<Findings, 'fairness'> {
  const collect = (find: (metric: MetricInfo) => Interval | undefined): Estimates =>
    Object.fromEntries(
      infos.flatMap((metric) => {
        const interval = find(metric);
        return interval === undefined ? [] : [[metric.name, toEstimate(interval)]];
      }),
    );
  const metrics = collect((metric) => evidence.estimate(metric));
  const verdicts = targets.map((target) => target && judge(metrics[target.metric], target));
  return {
    matches: sum(evidence.cells.map(({ matches }) => matches)),
    metrics,
    differences: collect((metric) => evidence.difference(metric, baseline)),
    targets: verdicts,
    verdict: worstOf(verdicts),
    proofs: worstProofs(evidence.cells.flatMap(({ proofs }) => proofs)),
  };
}

/** Among many maps and points some spawn always looks lucky, so "unfair" must hold up against all `verdicts` at once. */
function fairnessOf(evidence: Evidence, verdicts: number): Verdict {
  if ((evidence.spawnEdge()?.high ?? 1) <= FAIR_SPAWN_EDGE) return 'met';
  return (evidence.spawnEdge(verdicts)?.low ?? 0) > FAIR_SPAWN_EDGE ? 'missed' : 'undecided';
}

function worstProofs(proofs: readonly Proof[]): Proof[] {
  const worst = new Map<string, Proof>();
  for (const proof of proofs) {
    if (proof.marginSteps < (worst.get(proof.name)?.marginSteps ?? Infinity)) worst.set(proof.name, proof);
  }
  return [...worst.values()];
}
