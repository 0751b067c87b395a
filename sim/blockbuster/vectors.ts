// Right-handed, with y up and z down the table. Seen from the launcher, x grows to the left.
import { cosine, sine } from '../core/trigonometry.ts';

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A unit quaternion. */
export interface Rotation extends Vector {
  readonly w: number;
}

export const vector = (x: number, y: number, z: number): Vector => ({ x, y, z });

export const ZERO = vector(0, 0, 0);
export const LEFT = vector(1, 0, 0);
export const UP = vector(0, 1, 0);
export const AHEAD = vector(0, 0, 1);

export const add = (a: Vector, b: Vector): Vector => vector(a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (a: Vector, b: Vector): Vector => vector(a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = (a: Vector, by: number): Vector => vector(a.x * by, a.y * by, a.z * by);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));
export const distance = (a: Vector, b: Vector): number => lengthOf(subtract(a, b));
export const between = (a: Vector, b: Vector, share: number): Vector => add(a, scale(subtract(b, a), share));
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function cross(a: Vector, b: Vector): Vector {
  return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/** The same object, unless it is too long. */
export function limit(a: Vector, most: number): Vector {
  const length = lengthOf(a);
  return length > most ? scale(a, most / length) : a;
}

export function rotate(a: Vector, by: Rotation): Vector {
  const twice = scale(cross(by, a), 2);
  return add(add(a, scale(twice, by.w)), cross(by, twice));
}

export const inverse = ({ x, y, z, w }: Rotation): Rotation => ({ x: -x, y: -y, z: -z, w });

export function turnAbout(axis: Vector, degrees: number): Rotation {
  return { ...scale(axis, sine(degrees / 2)), w: cosine(degrees / 2) };
}

/** `inner` first. */
export function compose(outer: Rotation, inner: Rotation): Rotation {
  const axis = add(add(scale(inner, outer.w), scale(outer, inner.w)), cross(outer, inner));
  return { ...axis, w: outer.w * inner.w - dot(outer, inner) };
}
