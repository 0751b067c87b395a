import type { MetricInfo } from '../../sim/core/survey.ts';
import { loadOutline } from '../../sim/index.ts';
import { loadSurveyor } from '../games/index.ts';
import { MAX_SEATS } from '../runs/plan-parts.ts';
import { upTo } from '../runs/selection.ts';
import type { SweepPlan } from './types.ts';

export const SPAWN_EDGE = 'spawnEdge';
export const SKILL = 'skillWinRate';

export function spawnMetric(seat: number): string {
  return `spawn${seat + 1}WinRate`;
}

/** False for skill between equal bots, and for a spawn beyond a line-up's seats. */
export function canShow(metric: string, { entrants, strongest }: SweepPlan['lineUps'][number]): boolean {
  if (metric === SKILL) return strongest !== null;
  return !upTo(MAX_SEATS).some((seat) => seat >= entrants.length && metric === spawnMetric(seat));
}

/** All that a sweep measures, in the order to show it: the game's own metrics, then those between rivals. */
export async function describeMetrics(gameId: string, seats: number): Promise<MetricInfo[]> {
  const { metrics } = await loadSurveyor(gameId);
  if ((await loadOutline(gameId)).seats.max === 1) return [...metrics];
  const shared = { unit: 'share', group: 'Fairness and skill' } as const;
  return [
    ...metrics,
    ...upTo(seats).map((seat) => ({
      name: spawnMetric(seat),
      label: `Spawn ${seat + 1} wins`,
      meaning: `Decided rounds won from spawn ${seat + 1}`,
      ...shared,
      aliases: [`spawn ${seat + 1}`],
    })),
    {
      name: SPAWN_EDGE,
      label: 'Spawn edge',
      meaning: 'How far the most uneven spawn is from an even share of the decided rounds',
      ...shared,
      aliases: ['spawn advantage', 'spawn bias'],
    },
    {
      name: SKILL,
      label: 'Strongest bot wins',
      meaning: "Decided rounds won by the line-up's strongest bot",
      ...shared,
      aliases: ['skill'],
    },
  ];
}
