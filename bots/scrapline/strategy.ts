import { Ground } from '../../sim/scrapline/arena.ts';
import { designNamed } from '../../sim/scrapline/designs.ts';
import { distance, fromSide, SIZE, tileAt, TILE_COUNT } from '../../sim/scrapline/grid.ts';
import { DRIVE_PER_TILE } from '../../sim/scrapline/rules.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Doctrine } from './doctrine.ts';
import { Force } from './force.ts';
import type { Situation } from './situation.ts';

/** Each is also what the bot tells the audience. */
export const Stance = {
  Guard: 'Guarding the base',
  Centre: 'Holding the centre',
  Defend: 'Defending the base',
  Attack: 'Marching on their HQ',
  AllIn: 'All in on their HQ',
  Mend: 'Falling back to repair',
} as const;
export type Stance = (typeof Stance)[keyof typeof Stance];

const REINFORCEMENT = designNamed('lancer');
/** About what a worker brings home in a tick. */
const WORKER_INCOME = 2.5;
/** On top of the march: the time to fight through and to fire. */
const SIEGE_ALLOWANCE_TICKS = 25;
/** So that a small change in the edge does not turn the army round and round. */
const STICKINESS = 0.8;
const WOUNDED_SHARE = 0.7;
/** From the HQ's top left tile. */
const GUARD_POST = 3 * (SIZE + 1);
const CENTRE_POST = tileAt(13, 9);

const expected = new Force();

/** Decides where the army should be. */
export class Strategy {
  stance: Stance = Stance.Guard;
  goal: number;
  private readonly guardPost: number;
  private readonly centrePost: number;

  constructor(
    private readonly doctrine: Doctrine,
    private readonly situation: Situation,
  ) {
    this.guardPost = this.openTileNear(situation.board.arena.hqs[0] + GUARD_POST);
    this.centrePost = this.openTileNear(CENTRE_POST);
    this.goal = this.guardPost;
  }

  get isAttacking(): boolean {
    return this.stance === Stance.Attack || this.stance === Stance.AllIn;
  }

  update(): void {
    const { situation } = this;
    const intruder = this.findIntruder();
    this.stance = this.choose(intruder);
    if (this.isAttacking) this.goal = situation.enemyHome;
    else if (intruder !== undefined) this.goal = intruder.tile;
    else this.goal = this.stance === Stance.Centre ? this.centrePost : this.guardPost;
  }

  private choose(intruder: Rig | undefined): Stance {
    const { doctrine, situation } = this;
    const { own, edge, board, seat, toHome, toEnemyHome } = situation;
    if (own.fighters.length === 0) return intruder === undefined ? Stance.Guard : Stance.Defend;

    let stepsOut = 0;
    let stepsBack = 0;
    let slowest = Infinity;
    let health = 0;
    for (const { tile, blueprint, hitPoints } of own.fighters) {
      stepsOut += toEnemyHome[tile] / own.fighters.length;
      stepsBack += toHome[tile] / own.fighters.length;
      slowest = Math.min(slowest, blueprint.drivePerTick);
      health += hitPoints / blueprint.hitPoints / own.fighters.length;
    }
    const marchTicks = (stepsOut * DRIVE_PER_TILE) / Math.max(1, slowest);
    const ticksLeft = board.rules.knobs.ticks - board.tick;
    const isLastChance = ticksLeft <= marchTicks + SIEGE_ALLOWANCE_TICKS && !this.winsTiebreak();
    const isCommitted = this.isAttacking && 2 * stepsOut < stepsBack;

    if (intruder !== undefined && !isCommitted) return Stance.Defend;
    if (isLastChance || (this.stance === Stance.AllIn && !this.winsTiebreak())) return Stance.AllIn;
    if (this.isAttacking && edge >= doctrine.retreatEdge) return Stance.Attack;
    if (doctrine.support?.design.modules.includes('repair') && own.support.length > 0 && board.sides[seat].bank > 0) {
      if (health < (this.stance === Stance.Mend ? 0.95 : WOUNDED_SHARE)) return Stance.Mend;
    }
    if (own.fighters.length >= doctrine.attackSize && this.edgeOnArrival(marchTicks) >= doctrine.attackEdge) {
      return Stance.Attack;
    }
    const needed = doctrine.centreEdge * (this.stance === Stance.Centre ? STICKINESS : 1);
    return edge >= needed ? Stance.Centre : Stance.Guard;
  }

  /** The enemy fighter that is nearest to the HQ, if it is near enough to matter. */
  private findIntruder(): Rig | undefined {
    const { enemy, toHome } = this.situation;
    let intruder: Rig | undefined;
    let least = this.doctrine.alertSteps + 1;
    for (const rig of enemy.fighters) {
      if (toHome[rig.tile] >= least) continue;
      least = toHome[rig.tile];
      intruder = rig;
    }
    return intruder;
  }

  private winsTiebreak(): boolean {
    const { board, seat } = this.situation;
    const [own, enemy] = [board.sides[seat], board.sides[1 - seat]];
    return own.hqDamage === enemy.hqDamage ? own.collected > enemy.collected : own.hqDamage < enemy.hqDamage;
  }

  /** Against the enemy's army and all that it could add during the march. */
  private edgeOnArrival(marchTicks: number): number {
    const { own, enemy, board, seat } = this.situation;
    const { bank, rigs } = board.sides[1 - seat];
    const { knobs, blueprints } = board.rules;
    const blueprint = blueprints[REINFORCEMENT.index];
    const income = marchTicks * (knobs.trickle + WORKER_INCOME * enemy.workers.length);
    const copies = Math.min(Math.max(0, knobs.fleetCap - rigs.length), (bank + income) / blueprint.cost);
    expected.clear();
    expected.add(blueprint, blueprint.hitPoints, copies);
    expected.join(enemy.force);
    return own.force.edgeOver(expected);
  }

  /** `tile` is as seat 0 would have it. */
  private openTileNear(tile: number): number {
    const { board, seat } = this.situation;
    let best = tile;
    let least = Infinity;
    for (let other = 0; other < TILE_COUNT; other++) {
      if (board.arena.ground[other] !== Ground.Open || distance(tile, other) >= least) continue;
      least = distance(tile, other);
      best = other;
    }
    return fromSide(seat, best);
  }
}
