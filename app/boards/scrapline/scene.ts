import type { Point } from '../../../sim/core/game.ts';
import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import type { RigFrame, ScraplineFrame, SideFrame } from '../../../sim/scrapline/frame-types.ts';
import { HQ_BLOCKS } from '../../art/scrapline/hq.ts';
import type { Scene } from '../core/board.ts';

export type ScraplineScene = Scene<ScraplineConfig, ScraplineFrame>;

/** As shares of a tick: rigs move, then fire, and then the shots land. */
export const MOVES_END = 0.6;
export const FIRE_BEGINS = 0.4;
export const SHOTS_LAND = 0.65;

export const centreOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

/** A number that tells tiles apart, for scattering. */
export const keyOf = ([x, y]: Point): number => 32 * y + x;

export function findRig({ rigs }: ScraplineFrame, seat: number, id: number | undefined): RigFrame | undefined {
  return rigs.find((rig) => rig.seat === seat && rig.id === id);
}

export function blocksLost({ hq }: SideFrame): number {
  return (HQ_BLOCKS * (hq.maxHp - hq.hp)) / hq.maxHp;
}
