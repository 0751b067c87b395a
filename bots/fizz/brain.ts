import type { Player } from '../../sim/core/match.ts';
import type { Random } from '../../sim/core/random.ts';
import { Button, type FizzAction } from '../../sim/fizz/actions.ts';
import { NO_DIRECTION, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import type { FizzView } from '../../sim/fizz/state.ts';
import { CanList } from './can-list.ts';
import { Forecast } from './forecast.ts';
import { stepsToEdge } from './gait.ts';
import { Goals } from './goals.ts';
import { isInBlast } from './reach.ts';
import { Route } from './route.ts';
import { Scene } from './scene.ts';
import {
  ROOMY,
  SCHEMING_TILES,
  deniesPickup,
  findKick,
  findTrap,
  roomAfterDrop,
  roomNow,
  shutContestedTiles,
} from './schemes.ts';
import { NO_STOP, Search } from './search.ts';
import type { Traits } from './traits.ts';

// Working space that all brains share. Each use fills it anew, so nothing passes from one bot or match to another.
const cans = new CanList();
const forecast = new Forecast();
const search = new Search();

export function createPlayer(traits: Traits, random: Random): Player<FizzView, FizzAction> {
  let brain: Brain | undefined;
  let round = -1;
  return {
    act(view) {
      if (brain === undefined || view.board.round !== round) {
        brain = new Brain(new Scene(view, traits), random);
        round = view.board.round;
      }
      return brain.act(view);
    },
  };
}

class Brain {
  private readonly route = new Route();
  private readonly goals: Goals;
  private signature = 0;
  private rethinkAt = 0;
  private tile = -1;
  private speed = 0;
  private heading: number = NO_DIRECTION;
  private wasAtGoal = false;

  constructor(
    private readonly scene: Scene,
    random: Random,
  ) {
    this.goals = new Goals(scene, random);
  }

  act(view: FizzView): FizzAction {
    const { scene, route } = this;
    scene.observe(view);
    const { me, rules, now, traits } = scene;
    const isOnRoute = route.follow(me.tile);
    const isNewTile = me.tile !== this.tile;
    if (isNewTile) this.goals.visit((this.tile = me.tile));
    const signature = scene.cansSignature();
    const speed = rules.speedOf(me);
    const move = isOnRoute ? route.steer(scene) : Button.Wait;
    const isAtGoal = route.isDone && move === Button.Wait;

    let isDue = !isOnRoute || now >= this.rethinkAt || speed !== this.speed || (isAtGoal && !this.wasAtGoal);
    const hasNews = signature !== this.signature;
    this.signature = signature;
    this.speed = speed;
    this.wasAtGoal = isAtGoal;
    if (!isDue && !hasNews) return this.go(move);

    scene.listCans(cans);
    forecast.build(scene, cans);
    isDue ||= isAtGoal || forecast.spells[me.tile] > 0 || route.isThreatened(forecast);
    if (!isDue) return this.go(move);
    this.rethinkAt = now + traits.rethinkSteps;
    return this.think(isAtGoal);
  }

  private go(action: FizzAction): FizzAction {
    this.heading = action & 15 ? 31 - Math.clz32(action & 15) : NO_DIRECTION;
    return action;
  }

  private think(isAtGoal: boolean): FizzAction {
    const { scene, route, goals } = this;
    const { board, me, rules, traits, now } = scene;
    const rival = scene.nearestRival();
    const target = traits.schemes && rival && tilesApart(rival.tile, me.tile) <= SCHEMING_TILES ? rival : undefined;
    const room = target ? roomNow(scene, cans, target) : ROOMY;
    const hasCan = rules.cansFreeOf(me) > 0 && me.glue === 0;
    if (isAtGoal) goals.changeWhim();

    if (target && room > 0) {
      const kick = findKick(scene, cans, target, Math.min(room, P.kickRoom));
      if (kick !== NO_DIRECTION) return this.kick(kick);
    }

    if (hasCan && !board.hasCan(me.tile)) {
      const digs = isAtGoal && goals.isDigSpot(forecast, me.tile);
      const after = target ? roomAfterDrop(scene, cans, target) : ROOMY;
      const isKill = room > 0 && after === 0;
      const attacks = rival !== undefined && this.wantsToAttack(rival, room, after);
      if (digs || attacks) {
        cans.add(me.tile, 1 + rules.knobs.fuseSteps, rules.rangeOf(me), 1);
        forecast.build(scene, cans);
        if (traits.schemes && !isKill) shutContestedTiles(scene, forecast);
        if (this.plan(isKill ? 1 : traits.marginSteps + 1)) {
          const move = route.steer(scene);
          const direction = 31 - Math.clz32(move);
          const leaves = move !== Button.Wait && stepsToEdge(me, direction, this.speed) <= 1;
          return this.go(leaves ? Button.Drop : move | Button.Drop);
        }
        if (digs) goals.shun(me.tile);
        cans.count--;
        forecast.build(scene, cans);
      }
    }

    if (target && hasCan && room > 0 && P.trap) {
      search.start(scene, forecast, me, 1, 0);
      const trap = findTrap(scene, cans, target, search);
      if (trap !== NO_STOP) {
        route.take(search, trap, now);
        return this.go(route.steer(scene));
      }
    }

    if (traits.schemes && forecast.spells[me.tile] > 0 && P.contest) {
      shutContestedTiles(scene, forecast);
      if (this.plan(traits.marginSteps)) return this.go(route.steer(scene));
      forecast.build(scene, cans);
    }
    if (!this.plan(traits.marginSteps) && !this.plan(0)) {
      const kick = traits.schemes ? findKick(scene, cans, undefined, 1) : NO_DIRECTION;
      if (kick !== NO_DIRECTION) return this.kick(kick);
      this.holdOut();
    }
    return this.go(route.steer(scene));
  }

  private wantsToAttack(rival: Chugger, room: number, after: number): boolean {
    const { board, me, rules, traits } = this.scene;
    if (traits.aggression === 0) return false;
    const isInLine = isInBlast(board, me.tile, rules.rangeOf(me), rival.tile);
    if (!traits.schemes) return isInLine && forecast.spells[rival.tile] === 0;
    if (after < room && after <= P.squeeze) return true;
    const spare = rules.cansFreeOf(me) > P.reserve || me.cansOut === 0;
    return (
      spare && ((isInLine && forecast.spells[rival.tile] === 0) || after < room || deniesPickup(this.scene, rival))
    );
  }

  private kick(direction: number): FizzAction {
    const { board, me, now } = this.scene;
    this.scene.noteKick(board.canAt(neighbour(me.tile, direction)));
    this.rethinkAt = now + 1;
    return this.go((1 << direction) | Button.Kick);
  }

  private plan(margin: number): boolean {
    const { scene, route } = this;
    search.start(scene, forecast, scene.me, margin, 0);
    const goal = this.goals.choose(search, forecast, route.isDone ? -1 : route.goal, this.heading);
    if (goal !== NO_STOP) route.take(search, goal, scene.now);
    return goal !== NO_STOP;
  }

  /** With no haven in reach, it heads for wherever it lasts longest. */
  private holdOut(): void {
    const { scene } = this;
    search.start(scene, forecast, scene.me, 0, 0);
    let best = NO_STOP;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      search.expand(stop);
      if (best === NO_STOP || search.lethalIn(stop) > search.lethalIn(best)) best = stop;
    }
    this.route.take(search, best, scene.now);
    this.rethinkAt = Math.min(this.rethinkAt, scene.now + 2);
  }
}
export const P = { kickRoom: 3, trap: 1, contest: 1, squeeze: 2, reserve: 1 };
