// The two sweeps that the gates are measured on. The built-in bots play both sides alike, so each pair plays only one.
import { ARCHETYPES } from '../../../../bots/scrapline/doctrines.ts';
import { tiers } from '../../../../bots/scrapline/roster.ts';
import { scrapline } from '../../../../sim/scrapline/game.ts';
import { planSweep } from '../../../sweeps/plan.ts';
import type { SweepPlan, SweepRequest } from '../../../sweeps/types.ts';

export const REFERENCES = tiers;
export const BALANCED = 'balanced';
export const GHOST = 'ghost';
export const FEARED = Object.keys(ARCHETYPES);

export interface TrialRequest extends Pick<SweepRequest, 'axes' | 'table' | 'knobs' | 'maps' | 'seed'> {
  /** Of each class: for every pair of the field, and for each archetype against the balanced bot. */
  readonly fieldArenas: number;
  readonly challengeArenas: number;
}

export interface Trials {
  /** Every pair of archetypes and reference bots, and each reference bot against the ghost. */
  readonly field: SweepPlan;
  /** Each archetype against the balanced bot. A single pair needs many more matches than the field does. */
  readonly challenge: SweepPlan;
}

export async function planTrials({ fieldArenas, challengeArenas, ...shared }: TrialRequest): Promise<Trials> {
  const classes = shared.maps?.length || scrapline.maps.length;
  const plan = (title: string, lineUps: string[][], arenas: number): Promise<SweepPlan> =>
    planSweep({ ...shared, game: scrapline.id, title, lineUps, fixedSeats: true, matches: arenas * classes });
  const bots = [...REFERENCES, ...FEARED];
  const pairs = bots.flatMap((bot, at) => bots.slice(at + 1).map((other) => [bot, other]));
  return {
    field: await plan('Gates: the field', [...pairs, ...REFERENCES.map((bot) => [bot, GHOST])], fieldArenas),
    challenge: await plan(
      'Gates: the archetypes against balanced',
      FEARED.map((bot) => [bot, BALANCED]),
      challengeArenas,
    ),
  };
}
