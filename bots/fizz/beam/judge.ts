import { MAX_SEATS, Phase, Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { neighbour } from '../../../sim/fizz/grid.ts';
import { NEVER } from '../forecast.ts';
import { Bearings } from './bearings.ts';
import { Outlook } from './outlook.ts';
import { Territory } from './territory.ts';
import { W } from './weights.ts';

const mine = new Territory();
const onlyMine = [mine];
/** The prey's comes first. */
const theirs = Array.from({ length: MAX_SEATS - 1 }, () => new Territory());

/** Says what a state is worth to the bot. */
export class Judge {
  readonly bearings = new Bearings();
  private readonly outlook: Outlook;
  private readonly seat: number;

  constructor(view: FizzView) {
    this.outlook = new Outlook(view);
    this.seat = view.seat;
  }

  worthOf(state: FizzState): number {
    const { outlook, bearings, seat } = this;
    const { board, rules } = state;
    const me = board.chuggers[seat];
    if (board.phase !== Phase.Playing || !me.alive) {
      if (board.winnerOf(board.round) === seat) return 1.5 * W.win;
      const isDraw = board.phase !== Phase.Playing && board.winnerOf(board.round) < 0;
      return isDraw ? -W.draw : -1.2 * W.loss;
    }
    outlook.lookAt(state);
    mine.survey(outlook, me, W.sight);
    const prey = board.chuggers[bearings.prey];
    const hasPrey = prey !== me && prey.alive;
    let rivals = 0;
    if (hasPrey) theirs[rivals++].survey(outlook, prey, W.sight);
    for (let other = 0; other < rules.seats; other++) {
      const rival = board.chuggers[other];
      if (rival.alive && rival !== me && rival !== prey) theirs[rivals++].survey(outlook, rival, W.sight);
    }
    mine.contest(theirs, rivals);
    if (hasPrey) theirs[0].contest(onlyMine, 1);

    let worth =
      this.gearOf(me) -
      W.rivalGear * this.gearOf(prey) +
      this.prospects(me, rivals) +
      bearings.pulls[me.tile] -
      W.canOut * me.cansOut;
    const their = theirs[0];
    if (mine.havenCount === 0) {
      if (rivals > 1 || !hasPrey || their.havenCount > 0 || their.lastsFor > mine.lastsFor)
        return -W.loss + 5 * Math.min(100, mine.lastsFor + board.step - bearings.step);
      if (their.lastsFor < mine.lastsFor) return mine.ownLastsFor > their.lastsFor ? W.win : 0;
      return (
        -W.draw +
        (mine.ownLastsFor < mine.lastsFor ? -W.cramp : 0) +
        (their.ownLastsFor < their.lastsFor ? W.rivalCramp : 0)
      );
    }
    const winShare = rivals > 1 || (!hasPrey && rivals > 0) ? 0.2 : 1;
    worth -= crampOf(mine, W.cramp, W.line);
    if (!hasPrey || their.havenCount === 0) return worth + winShare * W.win * (hasPrey && this.canKick(prey) ? 0.4 : 1);
    return worth + winShare * crampOf(their, W.rivalCramp, W.rivalLine) - (prey.tile === me.tile ? W.share : 0);
  }

  private canKick(chugger: Chugger): boolean {
    if (chugger.iceCubes === 0) return false;
    const { board } = this.outlook.scene;
    for (let slot = 0; slot < board.canCount; slot++) {
      const { tile } = board.cans[slot];
      for (let direction = 0; direction < 4; direction++) {
        if (theirs[0].arrivals[neighbour(tile, direction ^ 1)] < NEVER && !board.isObstacle(neighbour(tile, direction)))
          return true;
      }
    }
    return false;
  }

  private gearOf({ shakers, extraCans, iceCubes, wax, coffee, glue }: Chugger): number {
    return (
      W.shaker * shakers +
      W.extraCan * extraCans +
      (iceCubes > 0 ? W.firstIce + W.ice * (iceCubes - 1) : 0) +
      (wax > 0 ? W.cube : 0) +
      0 * (coffee + glue)
    );
  }

  /** The blocks that are done for, and the lure of pickups and of places to dig. */
  private prospects(me: Chugger, rivals: number): number {
    const { bearings } = this;
    const { scene, forecast } = this.outlook;
    const { board, rules, now } = scene;
    const elapsed = now - bearings.step;
    let worth = 0;
    let blocks = 0;
    for (const tile of bearings.sites) {
      if (board.terrainAt(tile) === Terrain.Block) {
        if (forecast.willBreak(tile)) worth += bearings.blockWorths[tile];
        else blocks++;
        continue;
      }
      worth += bearings.blockWorths[tile];
      const pickup = board.pickupAt(tile);
      const isRubble = board.revealStep(tile) !== 0;
      if (pickup === Pickup.None && !isRubble) continue;
      const prize = isRubble ? 0 : this.prizeOf(me, pickup);
      let steps = mine.arrivals[tile];
      if (steps >= forecast.lethalIn(tile, 0)) {
        if (forecast.spellsOf(tile) > 0) continue;
        steps = 60;
      }
      let share = 1;
      for (let rival = 0; rival < rivals; rival++) if (theirs[rival].arrivals[tile] < steps) share = 0.2;
      worth += share * W.lure * prize * nearness(elapsed + steps);
    }
    if (blocks === 0) return worth;

    let best = 0;
    const range = rules.rangeOf(me);
    for (let index = 0; index < mine.havenCount; index++) {
      const origin = mine.havens[index];
      let dug = 0;
      for (let direction = 0; direction < 4; direction++) {
        let tile = neighbour(origin, direction);
        for (let length = 1; length < range && !board.isWall(tile); length++) tile = neighbour(tile, direction);
        if (board.terrainAt(tile) === Terrain.Block && !forecast.willBreak(tile)) dug += bearings.blockWorths[tile];
      }
      if (dug > best) best = Math.max(best, dug * nearness(elapsed + mine.rests[origin]));
    }
    return worth + W.dig * best;
  }

  private prizeOf(me: Chugger, pickup: number): number {
    const { knobs } = this.outlook.scene.rules;
    if (pickup === Pickup.Shaker) return me.shakers < knobs.shakerCap ? W.shaker : 0;
    if (pickup === Pickup.ExtraCan) return me.extraCans < knobs.extraCanCap ? W.extraCan : 0;
    if (pickup === Pickup.Cube) return me.wax > 0 ? 0 : W.cube;
    return me.iceCubes === 0 ? W.firstIce : me.iceCubes < knobs.iceCubeCap ? W.ice : 0;
  }
}

function nearness(steps: number): number {
  return W.halfLife / (W.halfLife + steps);
}

function crampOf({ ownHavens, isInOneLine }: Territory, cramp: number, line: number): number {
  return (ownHavens === 0 ? 2 * cramp : cramp / (1 + ownHavens)) + (isInOneLine ? line : 0);
}
