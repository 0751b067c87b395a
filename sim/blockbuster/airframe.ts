import { vector, type Vector } from './vectors.ts';

/** A box in the plane's own frame: the nose is toward +z, and the left wing toward +x. */
export interface PlaneBox {
  readonly at: Vector;
  readonly size: Vector;
}

export const FUSELAGE: PlaneBox = { at: vector(0, 0, 0), size: vector(0.46, 0.46, 1.8) };

/** Those that can snap off. */
export const PARTS = [
  { name: 'leftWing', label: 'left wing', at: vector(0.7, 0.02, 0.15), size: vector(0.94, 0.12, 0.62) },
  { name: 'rightWing', label: 'right wing', at: vector(-0.7, 0.02, 0.15), size: vector(0.94, 0.12, 0.62) },
  { name: 'leftEngine', label: 'left engine', at: vector(0.37, -0.15, 0.42), size: vector(0.26, 0.26, 0.5) },
  { name: 'rightEngine', label: 'right engine', at: vector(-0.37, -0.15, 0.42), size: vector(0.26, 0.26, 0.5) },
  { name: 'tail', label: 'tail', at: vector(0, 0.22, -0.78), size: vector(0.9, 0.3, 0.34) },
] as const;

export type PartName = (typeof PARTS)[number]['name'];

export const PART_KG = 0.12;
/** Square metres: its inertia about every axis is its mass times this. */
export const PLANE_GYRATION = 0.25;

/** What the parts that are left can do, each as a share of the whole plane's. */
export interface Handling {
  readonly lift: number;
  readonly authority: number;
  readonly pitch: number;
  readonly turn: number;
  readonly thrust: number;
  /** Toward a missing wing: 1 is the right, and -1 the left. */
  readonly lean: number;
}

export function handlingWithout(lost: readonly PartName[]): Handling {
  const has = (part: PartName): number => Number(!lost.includes(part));
  const wings = has('leftWing') + has('rightWing');
  return {
    lift: wings / 2,
    authority: 0.2 + 0.4 * wings,
    pitch: has('tail') ? 1 : 0.4,
    turn: has('tail') ? 1 : 0.25,
    thrust: (has('leftEngine') + has('rightEngine')) / 2,
    lean: has('leftWing') - has('rightWing'),
  };
}
