// How the command, the editor and a losing replay put a proof into words.
import { countOf } from '../maps/finding.ts';
import type { EscapeCase } from './escape-proof.ts';

export const SPEED_STATE_NAMES = { normal: 'at normal speed', wax: 'waxed', coffee: 'on coffee' } as const;

/** "a drop at (1,1) with range 2, waxed, takes 21 steps to escape". */
export function describeCase({ tile, range, speedState, effectSteps, steps }: EscapeCase): string {
  const runsOut = speedState !== 'normal' && steps !== null && effectSteps < steps;
  const state = SPEED_STATE_NAMES[speedState] + (runsOut ? ` for the first ${countOf(effectSteps, 'step')}` : '');
  const result = steps === null ? 'leaves no way out in time' : `takes ${countOf(steps, 'step')} to escape`;
  return `a drop at (${tile.join()}) with range ${range}, ${state}, ${result}`;
}

/** "9 steps to spare", "3 steps too late". */
export function describeMargin({ steps, marginSteps }: EscapeCase): string {
  if (steps === null) return 'no way out';
  if (marginSteps === 0) return 'not a step to spare';
  return `${countOf(Math.abs(marginSteps), 'step')} ${marginSteps > 0 ? 'to spare' : 'too late'}`;
}
