import { openResults } from '../../../runs/store.ts';
import type { SweepMatch } from '../../../sweeps/stage.ts';
import type { SweepPlan } from '../../../sweeps/types.ts';

/** As much of a match as the gates look at. */
export interface Bout {
  /** The name of its setting of the knobs. */
  readonly setting: string;
  readonly map: number;
  readonly seed: string;
  /** By seat, like `collected`. */
  readonly bots: readonly string[];
  readonly collected: readonly number[];
  readonly winner: number | null;
  readonly ticks: number;
  readonly contactTick: number;
  readonly isHqKill: boolean;
  readonly isTiebreak: boolean;
  readonly isComeback: boolean;
}

export async function readBouts(folder: string, plan: SweepPlan): Promise<Bout[]> {
  const bouts: Bout[] = [];
  await openResults(folder, plan).stream((stored) => {
    const { point = 0, map, seed, entrants, winner, steps, values, ratios } = stored as SweepMatch;
    bouts.push({
      setting: plan.points[point].name,
      map,
      seed,
      bots: entrants.map((entrant) => plan.entrants[entrant].name),
      collected: values.energyCollected,
      winner,
      ticks: steps,
      contactTick: values.firstContactTicks[0],
      isHqKill: ratios.hqKillRate[0] > 0,
      isTiebreak: ratios.tiebreakRate[0] > 0,
      isComeback: ratios.comebackRate[0] > 0,
    });
  });
  return bouts;
}
