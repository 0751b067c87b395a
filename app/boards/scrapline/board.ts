import type { ScraplineConfig } from '../../../sim/scrapline/config.ts';
import type { ScraplineFrame } from '../../../sim/scrapline/frame-types.ts';
import { SIZE } from '../../../sim/scrapline/grid.ts';
import { Pen } from '../../art/core/pen.ts';
import { TEAMS } from '../../art/scrapline/palette.ts';
import type { Board } from '../core/board.ts';
import { drawAction } from './action.ts';
import { broadcast } from './broadcast.ts';
import { drawFleets } from './fleets.ts';
import { drawGround } from './ground.ts';
import { SHOTS_LAND } from './scene.ts';
import { seatStatus, signOf, status } from './status.ts';
import { areaAt, things } from './things.ts';

export const board: Board<ScraplineConfig, ScraplineFrame> = {
  seats: TEAMS,
  highlights: ['collision', 'wreck', 'dry', 'refused', 'silent', 'roundEnd'],
  size: () => ({ width: SIZE, height: SIZE }),
  draw(surface, scene, pixelsPerUnit) {
    const pen = new Pen(surface);
    pen.at(0, 0, () => {
      pen.scale(pixelsPerUnit);
      drawGround(pen, scene.blend < SHOTS_LAND ? scene.previous : scene.frame);
      drawFleets(pen, scene);
      drawAction(pen, scene);
    });
  },
  status,
  seatStatus,
  things,
  areaAt,
  signOf,
  broadcast,
};
