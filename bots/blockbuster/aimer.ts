import { FULL_STICK, HANDS_OFF, type Controls } from '../../sim/blockbuster/controls.ts';
import { LAUNCHER } from '../../sim/blockbuster/room.ts';
import { damageOf } from '../../sim/blockbuster/stages/scoring.ts';
import type { BlockbusterView } from '../../sim/blockbuster/state.ts';
import {
  add,
  AHEAD,
  clamp,
  cross,
  dot,
  lengthOf,
  rotate,
  scale,
  subtract,
  vector,
  type Vector,
} from '../../sim/blockbuster/vectors.ts';
import { RED_FROM_STEPS } from '../../sim/blockbuster/winding.ts';
import { planeBody } from '../../sim/blockbuster/world.ts';
import type { Note, Player } from '../../sim/core/match.ts';
import { cosine, sine } from '../../sim/core/trigonometry.ts';

/** Metres above the table at which it strikes: low enough to take a tower's legs, and clear of the rubble. */
const STRIKE_HEIGHT = 1.3;
/** How far to each side of its line a structure is still hit. */
const REACH = 1.7;
/** Notches of the stick for each radian that the nose is off. */
const GAIN = 45;
/** The cosine of the widest turn that is worth making for the next structure. */
const LEAST_ALIGNMENT = 0.8;

/** Picks the line through the most points, calls a landmark on it, winds into the red, and flies from foot to foot. */
export class Aimer implements Player<BlockbusterView, Controls> {
  private line: Line | undefined;
  private target: number | undefined;
  private thought: Note | undefined;

  act(view: BlockbusterView): Controls {
    const { phase } = view.session;
    if (phase === 'wind') return this.aim(view);
    [this.line, this.thought] = [undefined, undefined];
    return phase === 'flight' ? this.fly(view) : HANDS_OFF;
  }

  note(): Note | undefined {
    return this.thought;
  }

  private aim(view: BlockbusterView): Controls {
    const { plane, city, session } = view;
    const { degrees, landmark, structures } = (this.line ??= bestLine(view));
    this.target = undefined;
    this.thought = {
      text: `${degrees}°, through ${structures.map((at) => city.structures[at].name).join(', ') || 'nothing'}`,
    };
    const wantsCall = landmark !== undefined && plane.called !== landmark && !session.toppled.includes(landmark);
    return {
      ...steer(view, add(LAUNCHER.at, directionOf(degrees))),
      boost: wantsCall && !plane.held.boost,
      launch: plane.heldSteps < RED_FROM_STEPS,
    };
  }

  private fly(view: BlockbusterView): Controls {
    const { city, motion } = view;
    const [position, nose] = [motion.position(planeBody(city)), rotate(AHEAD, motion.rotation(planeBody(city)))];
    const offsetOf = (at: number): Vector => subtract(footOf(view, at), position);
    const alignmentOf = (at: number): number => dot(offsetOf(at), nose) / lengthOf(offsetOf(at));
    const ahead = standing(view).filter((at) => alignmentOf(at) > LEAST_ALIGNMENT);
    if (this.target === undefined || !ahead.includes(this.target)) {
      const costOf = (at: number): number => lengthOf(offsetOf(at)) * (1 + 40 * (1 - alignmentOf(at)));
      this.target = ahead.sort((a, b) => costOf(a) - costOf(b)).at(0);
    }
    if (this.target === undefined) return { ...HANDS_OFF, dive: true, up: -FULL_STICK };
    const foot = footOf(view, this.target);
    this.thought = { text: `For ${city.structures[this.target].name}` };
    return { ...steer(view, foot), boost: true };
  }
}

interface Line {
  readonly degrees: number;
  readonly structures: readonly number[];
  readonly landmark: number | undefined;
  readonly worth: number;
}

const directionOf = (degrees: number): Vector => vector(-sine(degrees), 0, cosine(degrees));
const footOf = ({ city }: BlockbusterView, at: number): Vector => ({ ...city.structures[at].at, y: STRIKE_HEIGHT });

function standing({ city, session }: BlockbusterView): number[] {
  return city.structures.flatMap((_, at) => (session.toppled.includes(at) ? [] : at));
}

function bestLine(view: BlockbusterView): Line {
  const { structures: all } = view.city;
  const lines = Array.from({ length: 2 * LAUNCHER.mostHeading + 1 }, (_, index): Line => {
    const degrees = index - LAUNCHER.mostHeading;
    const missOf = (at: number): number => lengthOf(cross(all[at].at, directionOf(degrees))) / REACH;
    const structures = standing(view).filter((at) => missOf(at) < 1);
    const worthOf = (at: number): number =>
      all[at].tier * (all[at].isLandmark ? 3 : 1) * (1 - missOf(at) * missOf(at)) * (1 - damageOf(view, all[at]) / 2);
    const [landmark] = structures.filter((at) => all[at].isLandmark).sort((a, b) => worthOf(b) - worthOf(a));
    return { degrees, structures, landmark, worth: structures.reduce((sum, at) => sum + worthOf(at), 0) };
  });
  return lines.reduce((best, line) => (line.worth > best.worth ? line : best));
}

/** Turns the nose toward a point, on the launcher as in the air. */
function steer({ motion, city }: BlockbusterView, toward: Vector): Controls {
  const nose = rotate(AHEAD, motion.rotation(planeBody(city)));
  const offset = subtract(toward, motion.position(planeBody(city)));
  const way = scale(offset, 1 / lengthOf(offset));
  const notches = (radians: number): number => clamp(Math.round(GAIN * radians), -FULL_STICK, FULL_STICK) + 0;
  return { ...HANDS_OFF, right: notches(cross(way, nose).y), up: notches(way.y - nose.y) };
}
