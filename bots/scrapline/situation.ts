import { distance, mirror } from '../../sim/scrapline/grid.ts';
import type { Board, Rig } from '../../sim/scrapline/state.ts';
import { Force } from './force.ts';
import { routeTo, type Route } from './routes.ts';

/** One side's rigs by their jobs. The lists leave out build ghosts, and the counts do not. */
export class Fleet {
  workers: Rig[] = [];
  fighters: Rig[] = [];
  /** Neither armed nor able to mine. */
  support: Rig[] = [];
  workerCount = 0;
  supportCount = 0;
  readonly force = new Force();

  muster(rigs: readonly Rig[]): void {
    this.workers = [];
    this.fighters = [];
    this.support = [];
    this.workerCount = this.supportCount = 0;
    this.force.clear();
    for (const rig of rigs) {
      const { blueprint } = rig;
      const isArmed = blueprint.reach > 0;
      if (isArmed) this.force.add(blueprint, rig.hitPoints);
      else if (blueprint.drills > 0) this.workerCount++;
      else this.supportCount++;
      if (rig.ghostTicks === 0)
        (isArmed ? this.fighters : blueprint.drills > 0 ? this.workers : this.support).push(rig);
    }
  }
}

/** What every part of a commander wants to know of the position. */
export class Situation {
  readonly own = new Fleet();
  readonly enemy = new Fleet();
  /** A tile of each HQ, chosen alike for both sides. */
  readonly home: number;
  readonly enemyHome: number;
  toHome: Route;
  toEnemyHome: Route;
  edge = 1;

  constructor(
    public board: Board,
    readonly seat: number,
  ) {
    const [corner] = board.arena.hqs;
    this.home = seat === 0 ? corner : mirror(corner);
    this.enemyHome = mirror(this.home);
    this.toHome = routeTo(board.arena, this.home);
    this.toEnemyHome = routeTo(board.arena, this.enemyHome);
  }

  update(board: Board): void {
    this.board = board;
    this.toHome = routeTo(board.arena, this.home);
    this.toEnemyHome = routeTo(board.arena, this.enemyHome);
    this.own.muster(board.sides[this.seat].rigs);
    this.enemy.muster(board.sides[1 - this.seat].rigs);
    this.edge = this.own.force.edgeOver(this.enemy.force);
  }

  /** Whether an enemy could shoot at the tile from `margin` tiles nearer. */
  isCovered(tile: number, margin: number): boolean {
    for (const enemy of this.enemy.fighters) {
      if (distance(tile, enemy.tile) <= enemy.blueprint.reach + margin) return true;
    }
    return false;
  }
}

export function nearest(tile: number, rigs: readonly Rig[]): Rig | undefined {
  let best: Rig | undefined;
  let least = Infinity;
  for (const rig of rigs) {
    const steps = distance(tile, rig.tile);
    if (steps >= least) continue;
    least = steps;
    best = rig;
  }
  return best;
}
