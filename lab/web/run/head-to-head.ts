import type { HeadToHead } from '../../runs/types.ts';

/** At this strength of tint, text of the usual colour still reads well in both themes. */
const STRONGEST_TINT_PERCENT = 42;

/** The share of the points, where a level finish is half of one. Null if the two have not met. */
export function scoreOf({ wins, draws, losses }: HeadToHead): number | null {
  const matches = wins + draws + losses;
  return matches === 0 ? null : (wins + draws / 2) / matches;
}

/** A CSS colour: neutral at one half, and stronger toward either end. */
export function tintOf(score: number): string {
  const strength = Math.round(Math.abs(2 * score - 1) * STRONGEST_TINT_PERCENT);
  return `color-mix(in srgb, var(${score < 0.5 ? '--loss' : '--win'}) ${strength}%, var(--well))`;
}
