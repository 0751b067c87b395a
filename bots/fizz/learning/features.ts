// What a policy is told, centred on its player and turned toward the nearest rival. All are facts that follow from
// the view. Any change to them is a new version.
import { OUTSIDE, TILE_COUNT, columnOf, neighbour, rowOf, tilesApart } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import type { FeatureReader, Features } from '../../core/encoder.ts';
import { FeatureList } from '../../core/feature-list.ts';
import { MIDDLE_X, MIDDLE_Y, WINDOW_TILES, bearingOf, type Bearing } from './bearings.ts';
import { measureDigging } from '../distances.ts';
import { NEVER } from '../forecast.ts';
import { Outlook } from './outlook.ts';
import { digYield } from '../reach.ts';
import { Walks } from './walks.ts';

// In steps.
const SOON = [4, 10, 17, 25];
const VERY_SOON = [2, 3, 4, 5, 6, 8, 11, 14, 18, 22, 26, 32];
const SPARE = [1, 2, 4, 7, 11, 17, 40];
const RING = [20, 45, 75, 120, 180, 260, 400, 700, 1100];
/** In units: where a step leaves the tile, corner assist ends, and the box leaves the lane. */
const OFFSET = [-525, -450, -225, -150, 0, 1, 151, 226, 451, 526];
const ROUGH_OFFSET = [-450, -150, 151, 451];
// In tiles.
const NEAR = [2, 3, 4, 6, 9];
const ROOM = [2, 3, 5, 10];
const DIGGING = [2, 3, 4, 6, 9, 13, 20, 30];

/** The player's own tile and its four neighbours come first in a window. */
const CLOSE_TILES = 5;
/** A rival farther off than this is out of any one can's story. */
const FIGHT_TILES = 7;
const RING_SIGHT_STEPS = 260;

const walks = new Walks();
const digging = new Uint8Array(TILE_COUNT + 1);

class Reader implements FeatureReader<FizzView> {
  private readonly list = new FeatureList();
  private readonly outlook = new Outlook();
  private view!: FizzView;
  private bearing!: Bearing;

  read(view: FizzView, active: Uint16Array, order: Uint8Array): number {
    const { list, outlook } = this;
    const me = view.board.chuggers[view.seat];
    outlook.look(view);
    const rival = outlook.nearestRival() ?? me;
    const isFight = tilesApart(me.tile, rival.tile) <= FIGHT_TILES;
    this.view = view;
    this.bearing = bearingOf(me.tile, rival.tile);
    order.set(this.bearing.order);

    list.start(active);
    this.listWindow(me);
    this.listPlayer(me, OFFSET);
    this.listPlayer(rival, ROUGH_OFFSET);
    this.listPlaces(me, rival);
    this.listWalks(me, rival);
    this.listCover(me, true);
    this.listRivalCover(rival, isFight);

    const mayDrop = this.supposeDrop(me);
    this.listCover(me, mayDrop);
    this.listRivalCover(rival, mayDrop && isFight);
    this.listCover(me, isFight && this.supposeDrop(rival));
    return list.length;
  }

  private listWindow(me: Chugger): void {
    const { list, outlook, view } = this;
    const { board } = view;
    const { windows } = this.bearing;
    for (let index = 0; index < WINDOW_TILES; index++) {
      const tile = windows[me.tile * WINDOW_TILES + index];
      // Beyond the border there is nothing to tell, and every feature that holds costs time.
      list.oneOf(tile === OUTSIDE ? -1 : contentOf(view, tile), 5);
      const lethalIn = outlook.lethalIn(view, tile);
      list.band(lethalIn, index < CLOSE_TILES ? VERY_SOON : SOON, lethalIn < NEVER);
      if (index < CLOSE_TILES) list.oneOf(board.foamUntil(tile) - board.step - 1, 2);
    }
  }

  private listPlayer(chugger: Chugger, offsets: readonly number[]): void {
    const { list, bearing } = this;
    const { board, rules } = this.view;
    const { offsetX, offsetY } = chugger;
    list.band(bearing.across(offsetX, offsetY), offsets, true);
    list.band(bearing.down(offsetX, offsetY), offsets, true);
    list.oneOf(bearing.directions.indexOf(chugger.facing), 4);
    list.oneOf(rules.cansFreeOf(chugger), 4);
    list.oneOf(chugger.cansOut - 1, 3);
    list.oneOf(rules.rangeOf(chugger) - 2, 5);
    list.flag(chugger.iceCubes > 0);
    list.flag(chugger.wax > 0);
    list.flag(chugger.coffee > 0);
    list.flag(chugger.glue > 0);
    list.band(rules.closingSteps[chugger.tile] - board.step, RING, true);
  }

  private listPlaces(me: Chugger, rival: Chugger): void {
    const { list, bearing } = this;
    const x = columnOf(me.tile);
    const y = rowOf(me.tile);
    list.oneOf(MIDDLE_Y + bearing.across(x - MIDDLE_X, y - MIDDLE_Y), 2 * MIDDLE_Y + 1);
    list.oneOf(MIDDLE_Y + bearing.down(x - MIDDLE_X, y - MIDDLE_Y), 2 * MIDDLE_Y + 1);
    const across = Math.min(3, bearing.across(columnOf(rival.tile) - x, rowOf(rival.tile) - y));
    const down = Math.min(7, bearing.down(columnOf(rival.tile) - x, rowOf(rival.tile) - y));
    list.oneOf(4 * down + across, 32);
  }

  private listWalks(me: Chugger, rival: Chugger): void {
    const { list, outlook, view } = this;
    const { board, rules } = view;
    const closesAt = rules.closingSteps[me.tile];
    const isRingNear = closesAt - board.step < RING_SIGHT_STEPS;
    walks.survey(view, outlook, me.tile);
    measureDigging(board, rival.tile, digging);
    list.band(digging[me.tile], DIGGING, true);
    list.oneOf(digYield(board, outlook.forecast, me.tile, rules.rangeOf(me)) + 1, 5);
    for (let seen = 0; seen < 4; seen++) {
      const direction = this.bearing.directions[seen];
      const next = neighbour(me.tile, direction);
      const isOpen = !board.isWall(next);
      list.band(walks.pickup[direction], NEAR, walks.pickup[direction] > 0);
      list.band(walks.block[direction], NEAR, walks.block[direction] > 0);
      list.band(walks.room[direction], ROOM, walks.room[direction] > 0);
      list.flag(digging[next] < digging[me.tile]);
      list.oneOf(isRingNear && isOpen ? (rules.closingSteps[next] > closesAt ? 1 : 0) : -1, 2);
    }
  }

  private listCover(me: Chugger, known: boolean): void {
    const { list } = this;
    if (known) walks.findCover(this.view, this.outlook, me);
    let ways = 0;
    for (let seen = 0; seen < 4; seen++) {
      const direction = this.bearing.directions[seen];
      const tiles = known ? walks.cover[direction] : 0;
      if (tiles > 0) ways++;
      list.oneOf(tiles - 1, 4);
      list.band(walks.spareSteps[direction], SPARE, tiles > 0 && walks.spareSteps[direction] < NEVER / 2);
    }
    list.oneOf(known ? ways : -1, 3);
  }

  private listRivalCover(rival: Chugger, known: boolean): void {
    const { list, outlook, view } = this;
    const lethalIn = known ? outlook.lethalIn(view, rival.tile) : NEVER;
    if (known) walks.findCover(view, outlook, rival);
    let mostSpare = -1;
    for (let seen = 0; seen < 4; seen++) {
      const direction = this.bearing.directions[seen];
      const hasWay = known && walks.cover[direction] > 0;
      if (hasWay) mostSpare = Math.max(mostSpare, walks.spareSteps[direction]);
      list.flag(hasWay);
    }
    list.band(lethalIn, SOON, lethalIn < NEVER);
    list.band(mostSpare, SPARE, lethalIn < NEVER && mostSpare >= 0);
    list.flag(lethalIn < NEVER && mostSpare < 0);
  }

  /** False, and the forecast is left as it was, if the player has no can to drop there. */
  private supposeDrop(chugger: Chugger): boolean {
    const { board, rules } = this.view;
    const mayDrop = rules.cansFreeOf(chugger) > 0 && chugger.glue === 0 && !board.hasCan(chugger.tile);
    if (mayDrop) this.outlook.supposeDrop(this.view, chugger);
    return mayDrop;
  }
}

/** A wall, a block, a can, a pickup or a hazard, from 0 on; -1 for bare floor. */
function contentOf({ board }: FizzView, tile: number): number {
  if (board.isWall(tile)) return board.terrainAt(tile) === Terrain.Block ? 1 : 0;
  if (board.hasCan(tile)) return 2;
  if (board.pickupAt(tile) !== Pickup.None) return 3;
  return board.terrainAt(tile) === Terrain.Hazard ? 4 : -1;
}

export const fizzFeatures: Features<FizzView> = {
  version: 1,
  count: 893,
  reader: () => new Reader(),
};
