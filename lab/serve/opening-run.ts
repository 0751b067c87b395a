import { loadRoster } from '../../bots/index.ts';
import { DEFAULT_GAME } from '../../sim/index.ts';
import { PlanOrder } from '../runs/order.ts';
import { planTournament } from '../runs/plan.ts';
import type { Plan } from '../runs/types.ts';

/** Enough to be live for some seconds, and to tell the tiers apart. */
const ROUGH_MATCHES = 2000;

/** What `start` plays: duels between the tiers on every map. It is always the same plan, and so the same folder. */
export async function planOpeningRun(): Promise<Plan> {
  const { tiers } = await loadRoster(DEFAULT_GAME);
  const plan = await planTournament({ game: DEFAULT_GAME, bots: tiers, seats: 2, seed: 'start' });
  const { blockMatches } = new PlanOrder(plan);
  return { ...plan, matches: blockMatches * Math.ceil(ROUGH_MATCHES / blockMatches) };
}
