// Dust, confetti, the boost's trail and the aiming dots. Each is worked out from the last frames, and nothing is kept.
import { Color, IcosahedronGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three';
import type { BlockbusterFrame } from '../../../sim/blockbuster/frame.ts';
import { GRAVITY, STEPS_PER_SECOND } from '../../../sim/blockbuster/room.ts';
import { add, AHEAD, rotate, scale, vector, type Vector } from '../../../sim/blockbuster/vectors.ts';
import { CREAM, GOLD, PAINTS, RED } from '../../art/blockbuster/palette.ts';
import { TRAIL_STEPS } from '../core/board.ts';
import { pointOf } from './director.ts';

const MOST_SPECKS = 420;
const CONFETTI = 34;
const DUST = '#fff1da';

interface Speck {
  readonly at: Vector;
  readonly radius: number;
  readonly colour: string;
}

export class Effects {
  readonly mesh = new InstancedMesh(new IcosahedronGeometry(1, 1), new MeshBasicMaterial(), MOST_SPECKS);

  constructor() {
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, new Color());
  }

  /** `frames` end with the present one, and `now` is in steps. */
  show(frames: readonly BlockbusterFrame[], now: number, showsAim: boolean): void {
    const { mesh } = this;
    const lasting = frames.flatMap((frame) => specksOf(frame, Math.max(0, now - frame.step) / TRAIL_STEPS));
    const specks = [...lasting, ...(showsAim ? aimOf(frames[frames.length - 1]) : [])].slice(-MOST_SPECKS);
    const [matrix, paint] = [new Matrix4(), new Color()];
    specks.forEach(({ at, radius, colour }, index) => {
      mesh.setMatrixAt(index, matrix.makeScale(radius, radius, radius).setPosition(at.x, at.y, at.z));
      mesh.setColorAt(index, paint.set(colour));
    });
    mesh.count = specks.length;
    mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
  }
}

/** Ways that spread evenly upward and outward, whatever their number. */
function wayOf(index: number): Vector {
  const [turn, rise] = [2.4 * index, (0.618 * index) % 1];
  return vector(Math.cos(turn) * (1 - 0.6 * rise), rise, Math.sin(turn) * (1 - 0.6 * rise));
}

/** What a frame set off, at an age from 0 to 1. */
function specksOf({ step, knocks, events, plane, structures }: BlockbusterFrame, age: number): Speck[] {
  if (age >= 1) return [];
  const burst = (
    from: Vector,
    count: number,
    reach: number,
    radius: number,
    colourOf: (at: number) => string,
  ): Speck[] =>
    Array.from({ length: count }, (_, at) => {
      const seconds = (age * TRAIL_STEPS) / STEPS_PER_SECOND;
      const flown = add(from, scale(wayOf(step + at), reach * (1 - (1 - age) ** 3)));
      const fall = colourOf(at) === DUST ? 0 : (GRAVITY * seconds * seconds) / 2;
      return { at: { ...flown, y: flown.y - fall }, radius: radius * (1 - age * age), colour: colourOf(at) };
    });

  const [loudest] = knocks;
  const dust =
    loudest?.impulse > 1.2 && loudest.at[1] < 1
      ? burst({ ...pointOf(loudest.at), y: 0.1 }, 4, 1.1, 0.11, () => DUST)
      : [];
  const sparks = events.flatMap(({ type, structure }) => {
    if (type === 'impact') return burst(pointOf(plane.pose), 7, 1.9, 0.08, (at) => (at % 2 ? GOLD : CREAM));
    if (type !== 'towerToppled' || structure === undefined) return [];
    const { at, height } = structures[structure];
    return burst(vector(at[0], height / 2, at[2]), CONFETTI, 4.2, 0.12, (one) => PAINTS[one % PAINTS.length].main);
  });
  const puff = {
    at: add(pointOf(plane.pose), scale(wayOf(step), 0.3)),
    radius: 0.12 * Math.sin(Math.PI * Math.min(1, 2.2 * age)),
  };
  return [
    ...dust,
    ...sparks,
    ...(plane.isBoosting && age < 0.45 ? [{ ...puff, colour: step % 2 ? GOLD : CREAM }] : []),
  ];
}

/** It lengthens with each wind. */
function aimOf({ phase, plane }: BlockbusterFrame): Speck[] {
  if (phase !== 'wind') return [];
  const [, , , x, y, z, w] = plane.pose;
  const nose = rotate(AHEAD, { x, y, z, w });
  return Array.from({ length: 7 + 4 * plane.throw.winds }, (_, dot) => ({
    at: add(pointOf(plane.pose), scale(nose, 1.7 + 0.95 * dot)),
    radius: 0.05 + 0.005 * dot,
    colour: plane.throw.isOverwound ? RED : '#ffffff',
  }));
}
