import { Button, type FizzAction } from '../actions.ts';
import { TILE_UNITS } from '../grid.ts';
import type { DrillGround, SpeedState, Stance } from './drill-ground.ts';
import { exitsOf, fewestStepsToExit, type Exit } from './exits.ts';

const ARROWS: readonly FizzAction[] = [Button.Up, Button.Down, Button.Left, Button.Right];

/** By the last action. The last one offered is tried first, so of equal ways the search finds the straightest. */
const TURNS = Array.from({ length: Button.Right + 1 }, (_, last) => [
  ...ARROWS.filter((arrow) => arrow !== last),
  ...ARROWS.filter((arrow) => arrow === last),
]);

/**
 * How many positions with one bound are tried, beyond those of one way, and how often that may run out. Only a crawl
 * of a few units a step gets there, where countless ways are all but equally quick.
 */
const MAX_EQUAL_POSITIONS = 2000;
const MAX_CUTS = 4;

/** A can on a tile, and what it will cover. */
export interface Blast {
  readonly tile: number;
  readonly foam: Uint8Array;
  readonly exits: readonly Exit[];
}

/** The runner's speed state, and for how many steps after the drop it lasts. */
export interface Condition {
  readonly speedState: SpeedState;
  readonly effectSteps: number;
}

/** A way from the can, as its last move. */
export interface Flight {
  readonly stance: Stance;
  /** Since the drop. */
  readonly steps: number;
  /** Held in every step since `before`. */
  readonly action: FizzAction;
  readonly before?: Flight;
}

export interface FlightFinding {
  readonly flight?: Flight;
  /** False if ways were left untried: a flight is still real, but there may be a quicker one. */
  readonly isExact: boolean;
}

export function blastOf(ground: DrillGround, tile: number, range: number): Blast {
  const foam = ground.foamOf(tile, range);
  return { tile, foam, exits: exitsOf(ground, foam) };
}

export function actionsOf(flight: Flight): FizzAction[] {
  const actions = new Array<FizzAction>(flight.steps);
  for (let leg = flight; leg.before !== undefined; leg = leg.before) {
    actions.fill(leg.action, leg.before.steps, leg.steps);
  }
  return actions;
}

/**
 * The quickest way onto a tile that the blast does not cover, if there is one within `maxSteps`. This is A* over the
 * runner's positions, and every move in it is a real step.
 */
export function quickestFlight(
  ground: DrillGround,
  blast: Blast,
  { speedState, effectSteps }: Condition,
  maxSteps: number,
): FlightFinding {
  const pace = { first: ground.speedOf(speedState), firstSteps: 0, later: ground.speedOf('normal') };
  const earliest = new Map<number, number>();
  /** By the fewest steps that the whole way could take, counted from the start's. */
  const queues: Flight[][] = [];
  let [startBound, current, tried, cuts] = [-1, 0, 0, 0];

  const offer = (flight: Flight): void => {
    const { stance, steps } = flight;
    // Being somewhere sooner is never worse, since one can wait there.
    const key = 2 * keyOf(stance) + (steps < effectSteps ? 1 : 0);
    if ((earliest.get(key) ?? Infinity) <= steps) return;
    earliest.set(key, steps);
    pace.firstSteps = Math.max(0, effectSteps - steps);
    const bound = steps + (blast.foam[stance.tile] === 0 ? 0 : fewestStepsToExit(blast.exits, stance, pace));
    if (bound > maxSteps) return;
    if (startBound < 0) startBound = bound;
    (queues[Math.max(current, bound - startBound)] ??= []).push(flight);
  };

  offer({ stance: ground.dropAt(blast.tile), steps: 0, action: Button.Wait });
  while (current < queues.length && cuts <= MAX_CUTS) {
    const before = queues[current]?.pop();
    if (before === undefined || ++tried > MAX_EQUAL_POSITIONS + startBound) {
      if (before !== undefined) cuts++;
      [current, tried] = [current + 1, 0];
      continue;
    }
    const { stance, steps } = before;
    if (blast.foam[stance.tile] === 0) return { flight: before, isExact: cuts === 0 };
    // The only wait that can help is for the effect to run out.
    if (steps < effectSteps) offer({ stance, steps: effectSteps, action: Button.Wait, before });
    for (const action of TURNS[before.action]) {
      const moved = ground.move(stance, steps < effectSteps ? speedState : 'normal', action);
      offer({ stance: moved, steps: steps + 1, action, before });
    }
  }
  return { isExact: cuts === 0 };
}

function keyOf({ tile, offsetX, offsetY, walkers }: Stance): number {
  const span = TILE_UNITS + 1;
  return ((2 * tile + walkers) * span + offsetX) * span + offsetY;
}
