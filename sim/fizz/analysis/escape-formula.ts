import { STEPS_PER_SECOND } from '../grid.ts';
import type { FizzKnobs } from '../knobs.ts';

/** Two tiles along the lane, and one out of it. */
const TIGHT_CASE_TILES = 3;

/** The design document's estimate of the tight case: a waxed player, full range, a side exit two tiles along. */
export interface EscapeFormula {
  readonly tiles: number;
  readonly tilesASecond: number;
  readonly fuseSeconds: number;
  /** Both are null for a player who cannot move. */
  readonly seconds: number | null;
  readonly marginSeconds: number | null;
  readonly holds: boolean;
}

export function escapeFormula({ speed, waxMultiplier, fuseSteps }: FizzKnobs): EscapeFormula {
  const tilesASecond = speed * waxMultiplier;
  const fuseSeconds = fuseSteps / STEPS_PER_SECOND;
  const exact = TIGHT_CASE_TILES / tilesASecond;
  const seconds = Number.isFinite(exact) ? exact : null;
  const marginSeconds = seconds === null ? null : fuseSeconds - seconds;
  // The document calls a margin of exactly nothing a death sentence.
  const holds = marginSeconds !== null && marginSeconds > 1e-9;
  return { tiles: TIGHT_CASE_TILES, tilesASecond, fuseSeconds, seconds, marginSeconds, holds };
}
