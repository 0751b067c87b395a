import type { Note, Player } from '../../sim/core/match.ts';
import type { Random } from '../../sim/core/random.ts';
import { Button, directionPressed, type FizzAction } from '../../sim/fizz/actions.ts';
import { NO_DIRECTION, OUTSIDE, neighbour, pointOf, tilesApart } from '../../sim/fizz/grid.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import type { FizzView } from '../../sim/fizz/state.ts';
import { CanList } from './can-list.ts';
import { Forecast } from './forecast.ts';
import { stepsToEdge } from './gait.ts';
import { Goals } from './goals.ts';
import { INTENTS, type Intent } from './intents.ts';
import { isInBlast } from './reach.ts';
import { Route } from './route.ts';
import { Scene } from './scene.ts';
import * as schemes from './schemes.ts';
import { NO_STOP, Search } from './search.ts';
import type { Traits } from './traits.ts';

/** How soon it thinks again when it has nowhere to go, and when it has no haven. */
const RESTLESS_STEPS = 6;
const DESPERATE_STEPS = 2;
/** It drops a can at a rival this near, even out of line, to take away their room. */
const BRAWL_TILES = 2;

// Working space that all brains share. Each use fills it anew, so nothing passes from one bot or match to another.
const cans = new CanList();
const forecast = new Forecast();
const search = new Search();

/** Takes a new brain for every round, and when a fork changes the knobs. */
export class TierPlayer implements Player<FizzView, FizzAction> {
  private brain: Brain | undefined = undefined;
  private round = -1;

  constructor(
    private readonly traits: Traits,
    private readonly random: Random,
  ) {}

  act(view: FizzView): FizzAction {
    if (this.brain === undefined || view.board.round !== this.round || view.rules !== this.brain.scene.rules) {
      this.brain = new Brain(new Scene(view, this.traits, this.brain?.scene), this.random);
      this.round = view.board.round;
    }
    return this.brain.act(view);
  }

  note(): Note | undefined {
    return this.brain?.note();
  }
}

/** Follows a route, and thinks only when it arrives, when news spoils the route, or when the route has grown old. */
class Brain {
  private readonly route = new Route();
  private readonly goals: Goals;
  private rethinkAt = 0;
  private tile: number = OUTSIDE;
  private speed = 0;
  private lastAction: FizzAction = Button.Wait;
  private isAtGoal = false;
  private intent: Intent = 'roam';

  constructor(
    readonly scene: Scene,
    random: Random,
  ) {
    this.goals = new Goals(scene, random);
  }

  act(view: FizzView): FizzAction {
    const { scene, route } = this;
    scene.observe(view);
    const { me, rules, now } = scene;
    const { tile } = me;
    const speed = rules.speedOf(me);
    let isDue = now >= this.rethinkAt || speed !== this.speed;
    if (tile !== this.tile) {
      this.goals.noteEntry(tile);
      isDue = !route.noteEntry(tile) || isDue;
    }
    this.tile = tile;
    this.speed = speed;

    const move = route.steer(scene, speed);
    const isAtGoal = route.isDone && move === Button.Wait;
    isDue ||= isAtGoal && (!this.isAtGoal || scene.hasBurstNews);
    this.isAtGoal = isAtGoal;
    return (this.lastAction = isDue || scene.hasCanNews ? this.reconsider(isDue, move) : move);
  }

  note(): Note {
    const { goal } = this.route;
    return { text: INTENTS[this.intent], goal: pointOf(goal), path: this.route.path().map(pointOf) };
  }

  private reconsider(isDue: boolean, move: FizzAction): FizzAction {
    const { scene, route } = this;
    scene.listCans(cans);
    forecast.build(scene, cans);
    if (!isDue && route.holds(scene, forecast, scene.traits.marginSteps)) return move;

    this.rethinkAt = scene.now + scene.traits.rethinkSteps;
    if (this.isAtGoal) this.goals.changeWhim();
    this.goals.lookAround(forecast);
    const action = this.think();
    if (route.isDone) this.rethinkAt = Math.min(this.rethinkAt, scene.now + RESTLESS_STEPS);
    return action;
  }

  /** The first of these that is worth doing and safe: kick, drop, go to spring a trap, go to the best haven. */
  private think(): FizzAction {
    const { scene } = this;
    const { me, rules, traits } = scene;
    const rival = scene.nearestRival();
    const prey = traits.schemes && rival !== undefined ? schemes.sizeUp(scene, cans, rival) : undefined;
    const hasCan = rules.cansFreeOf(me) > 0 && me.glue === 0;

    const kick = prey === undefined ? NO_DIRECTION : schemes.findKickAt(scene, cans, prey);
    if (kick !== NO_DIRECTION) return this.kick(kick, 'kickAt');
    if (hasCan && this.planDrop(rival, prey)) return this.drop();
    if (hasCan && prey !== undefined && this.planTrap(prey)) return this.route.steer(scene, this.speed);
    if (this.planMove()) return this.route.steer(scene, this.speed);

    const rescue = traits.schemes ? schemes.findKickOut(scene, cans) : NO_DIRECTION;
    if (rescue !== NO_DIRECTION) return this.kick(rescue, 'kickOut');
    this.planLastStand();
    return this.route.steer(scene, this.speed);
  }

  /** True if it wants a can here and has found its way out. */
  private planDrop(rival: Chugger | undefined, prey: schemes.Prey | undefined): boolean {
    const { scene, goals } = this;
    const { board, me, now, rules, traits } = scene;
    if (board.hasCan(me.tile)) return false;
    // Even a bot that cannot work out a chain knows better than to stop where a blast is due.
    if (!traits.foresight && 2 * forecast.lethalIn(me.tile, 0) <= rules.knobs.fuseSteps) return false;
    const digs = this.isAtGoal && goals.digWorth(forecast, me.tile) > 0;
    const pressure = prey === undefined ? 'none' : schemes.judgeDrop(scene, cans, prey);
    if (!digs && pressure === 'none' && !this.brawls(rival)) return false;

    cans.add(me.tile, 1 + rules.knobs.fuseSteps, rules.rangeOf(me), 1);
    forecast.build(scene, cans);
    // A sure kill is worth a risk, and so is any chance once the ring closes in.
    const isFatal = pressure === 'fatal';
    if (goals.isWary && !isFatal && now < rules.suddenDeathStep) schemes.shutContestedTiles(scene, forecast);
    if (this.planHaven(isFatal ? 1 : traits.marginSteps + 1)) {
      this.intent = isFatal ? 'finish' : digs ? 'dropToDig' : 'attack';
      return true;
    }

    if (digs) goals.shun(me.tile);
    cans.count--;
    forecast.build(scene, cans);
    return false;
  }

  private brawls(rival: Chugger | undefined): boolean {
    const { board, me, now, rules, traits } = this.scene;
    if (rival === undefined || traits.aggression === 0) return false;
    // A schemer keeps its last can for the kill.
    if (traits.schemes && me.cansOut > 0 && rules.cansFreeOf(me) === 1 && now < rules.suddenDeathStep) return false;
    if (tilesApart(me.tile, rival.tile) <= BRAWL_TILES) return true;
    return forecast.spellsOf(rival.tile) === 0 && isInBlast(board, me.tile, rules.rangeOf(me), rival.tile);
  }

  private planTrap(prey: schemes.Prey): boolean {
    search.start(this.scene, forecast, this.scene.me, 1);
    const trap = schemes.findTrap(this.scene, cans, prey, search);
    if (trap === NO_STOP) return false;
    this.route.take(search, trap, this.scene.now);
    this.intent = 'trap';
    return true;
  }

  /** Asks less and less of the way until there is one. */
  private planMove(): boolean {
    const { scene } = this;
    const { me, traits } = scene;
    if (this.goals.isWary && forecast.spellsOf(me.tile) > 0) {
      schemes.shutContestedTiles(scene, forecast);
      if (this.planHaven(traits.marginSteps)) return true;
      forecast.build(scene, cans);
    }
    return this.planHaven(traits.marginSteps) || this.planHaven(0);
  }

  private planHaven(margin: number): boolean {
    const { scene, route } = this;
    search.start(scene, forecast, scene.me, margin);
    const heading = directionPressed(this.lastAction, scene.me);
    const goal = this.goals.choose(search, forecast, route.isDone ? OUTSIDE : route.goal, heading);
    if (goal === NO_STOP) return false;
    route.take(search, goal, scene.now);
    this.intent = this.goals.reasonFor(forecast, route.goal);
    return true;
  }

  /** With no haven in reach, it heads for wherever it lasts longest. */
  private planLastStand(): void {
    const { scene } = this;
    search.start(scene, forecast, scene.me, 0);
    let best = NO_STOP;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      search.expand(stop);
      if (best === NO_STOP || search.lethalIn(stop) > search.lethalIn(best)) best = stop;
    }
    this.route.take(search, best, scene.now);
    this.intent = 'lastStand';
    this.rethinkAt = Math.min(this.rethinkAt, scene.now + DESPERATE_STEPS);
  }

  /** A can lands where the step's move ends, so it sets off at once only if that keeps it on this tile. */
  private drop(): FizzAction {
    const { me } = this.scene;
    const move = this.route.steer(this.scene, this.speed);
    const leaves = move !== Button.Wait && stepsToEdge(me, directionPressed(move, me), this.speed) <= 1;
    return leaves ? Button.Drop : move | Button.Drop;
  }

  private kick(direction: number, intent: Intent): FizzAction {
    const { board, me, now } = this.scene;
    this.intent = intent;
    this.scene.noteKick(board.canAt(neighbour(me.tile, direction)));
    this.rethinkAt = now + 1;
    return (1 << direction) | Button.Kick;
  }
}
