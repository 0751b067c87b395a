import type { EscapeCase } from '../../../../sim/fizz/analysis/escape-proof.ts';
import { describeMargin } from '../../../../sim/fizz/analysis/escape-wording.ts';
import { HEIGHT, WIDTH, formatTile, pointOf } from '../../../../sim/fizz/grid.ts';
import { BRUSHES } from './brushes.ts';
import type { Flaw } from './review.ts';

/** The design document's tight case, which "should feel like nearly dying", has this many steps to spare. */
const TIGHT_STEPS = 5;

export function toneOf({ marginSteps }: EscapeCase): 'deadly' | 'tight' | 'safe' {
  return marginSteps < 0 ? 'deadly' : marginSteps < TIGHT_STEPS ? 'tight' : 'safe';
}

export function signedMargin({ steps, marginSteps }: EscapeCase): string {
  if (steps === null) return '✕';
  return marginSteps < 0 ? `−${-marginSteps}` : String(marginSteps);
}

/** The top and left borders number the interior's columns and rows, by which the rules name tiles. */
export function rulerAt(tile: number): number | undefined {
  const [x, y] = pointOf(tile);
  const isRuler = (x === 0) !== (y === 0) && x < WIDTH - 1 && y < HEIGHT - 1;
  return isRuler ? x + y : undefined;
}

export function describeTile(tile: number, glyph: string, escape: EscapeCase | null, flaws: readonly Flaw[]): string {
  const rules = new Set(flaws.map(({ rule, isError }) => `${isError ? 'breaks rule' : 'warning'} ${rule}`));
  return [`${formatTile(tile)} ${BRUSHES.get(glyph)}`, ...(escape ? [describeMargin(escape)] : []), ...rules].join(
    ' · ',
  );
}
