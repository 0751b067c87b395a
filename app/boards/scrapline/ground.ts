import { SIZE } from '../../../sim/scrapline/grid.ts';
import type { ScraplineFrame } from '../../../sim/scrapline/frame-types.ts';
import type { Pen } from '../../art/core/pen.ts';
import { paintAsteroid, paintNode, paintScrap } from '../../art/scrapline/ground.ts';
import { paintHq } from '../../art/scrapline/hq.ts';
import { DECK, GRID_LINE, TEAMS } from '../../art/scrapline/palette.ts';
import { blocksLost, centreOf, keyOf } from './scene.ts';

const HALF_TURN = Math.PI;

/** All that does not move. */
export function drawGround(pen: Pen, { terrain, nodes, scrap, sides }: ScraplineFrame): void {
  pen.rect(0, 0, SIZE, SIZE, DECK);
  for (let line = 1; line < SIZE; line++) {
    pen.rect(line - 0.02, 0, 0.04, SIZE, GRID_LINE);
    pen.rect(0, line - 0.02, SIZE, 0.04, GRID_LINE);
  }
  sides.forEach((side, seat) => {
    pen.at(side.hq.x + 1, side.hq.y + 1, () => {
      pen.turn(seat * HALF_TURN);
      paintHq(pen, TEAMS[seat], blocksLost(side));
    });
  });
  terrain.forEach((row, y) => {
    for (let x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
      pen.at(...centreOf([x, y]), () => paintAsteroid(pen, keyOf([x, y])));
    }
  });
  for (const { x, y, energy } of scrap) pen.at(...centreOf([x, y]), () => paintScrap(pen, keyOf([x, y]), energy));
  for (const { x, y, energy, full } of nodes) {
    pen.at(...centreOf([x, y]), () => paintNode(pen, Math.min(1, energy / Math.max(1, full))));
  }
}
