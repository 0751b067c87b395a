// The star thresholds come from single throws that are never steered, over a grid of the launcher's whole range.
import { blockbuster } from '../../../sim/blockbuster/game.ts';
import { InputError } from '../../../sim/core/errors.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { openResults } from '../../runs/store.ts';
import { parseAxis } from '../../sweeps/input/axis.ts';
import { planSweep } from '../../sweeps/plan.ts';
import type { SweepMatch } from '../../sweeps/stage.ts';
import type { SweepPlan } from '../../sweeps/types.ts';

const GRID = { heading: '-16:16:4', elevation: '-2:14:4', winds: '0:4:1' };
/** For each star: the share of the throws that topple anything which its planes must each match. */
const RANKS = { oneStar: 0.5, twoStars: 0.85, threeStars: 0.97 };
const ROUNDED_TO = 500;

export interface ThrowResult {
  readonly winds: number;
  readonly score: number;
  readonly towers: number;
}

export interface Stars {
  readonly throws: number;
  readonly toppling: number;
  readonly thresholds: Readonly<Record<keyof typeof RANKS, number>>;
  readonly byWinds: readonly { winds: number; meanScore: number; bestScore: number; toppleRate: number }[];
}

export function planThrows(cities: number, seed: string, knobs: KnobValues = {}): Promise<SweepPlan> {
  const swept = Object.keys(GRID).find((name) => name in knobs);
  if (swept !== undefined) throw new InputError(`the knob ${swept} is swept, so it cannot be set.`);
  return planSweep({
    game: blockbuster.id,
    title: 'One throw, by heading, elevation and winds',
    lineUps: [['thrower']],
    axes: Object.entries(GRID).map(([name, values]) => parseAxis(`${name}=${values}`, blockbuster.knobs)),
    knobs: { ...knobs, planes: 1 },
    matches: cities,
    seed,
  });
}

export async function readThrows(folder: string, plan: SweepPlan): Promise<ThrowResult[]> {
  const throws: ThrowResult[] = [];
  await openResults(folder, plan).stream((stored) => {
    const { point = 0, ratios } = stored as SweepMatch;
    // Past the asked points comes the baseline, unless it is one of them.
    if (point >= plan.askedPoints) return;
    const { winds } = { ...plan.configs[0].knobs, ...plan.points[point].knobs };
    throws.push({ winds, score: ratios.score[0], towers: ratios.towers[0] });
  });
  return throws;
}

export function deriveStars(throws: readonly ThrowResult[], planes: number): Stars {
  const scores = throws.flatMap(({ score, towers }) => (towers > 0 ? score : [])).sort((a, b) => a - b);
  if (scores.length === 0)
    throw new InputError('no throw toppled anything with these knobs, so there are no stars to set.');
  const thresholdAt = (rank: number): number =>
    ROUNDED_TO * Math.round((planes * scores[Math.ceil(rank * scores.length) - 1]) / ROUNDED_TO);
  const [oneStar, twoStars, threeStars] = Object.values(RANKS).map(thresholdAt);
  const byWinds = [...new Set(throws.map(({ winds }) => winds))].sort().map((winds) => {
    const own = throws.filter((one) => one.winds === winds);
    return {
      winds,
      meanScore: own.reduce((sum, { score }) => sum + score, 0) / own.length,
      bestScore: own.reduce((best, { score }) => Math.max(best, score), 0),
      toppleRate: own.filter(({ towers }) => towers > 0).length / own.length,
    };
  });
  return { throws: throws.length, toppling: scores.length, thresholds: { oneStar, twoStars, threeStars }, byWinds };
}
