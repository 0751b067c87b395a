// From what a request says of its knobs to the places where points lie.
import { InputError } from '../../sim/core/errors.ts';
import type { Knob } from '../../sim/core/knobs.ts';
import { createRandom, randomIndex, type Random } from '../../sim/core/random.ts';
import { upTo } from '../runs/selection.ts';
import type { Axis, AxisRequest } from './types.ts';

const USUAL_RANGE_VALUES = 5;
const HYPERCUBE_TRIES = 20;
/** A sampled value is rounded to about this part of its range, so that a designer can type it. */
const SAMPLE_GRAIN = 1000;

/** An axis that can give its values without listing them, since there may be far too many. */
export interface Scale extends Axis {
  /** How many values it has in a grid. */
  readonly size: number;
  valueAt(position: number): number;
  /** Its value in a sample, from 0 at one end to 1 at the other. */
  valueNear(share: number): number;
}

export function makeScale(request: AxisRequest, knob: Knob): Scale {
  const relative = request.relative ?? false;
  const listed = (size: number, valueAt: Scale['valueAt'], ends: readonly number[]): Scale => {
    const valueNear = (share: number): number => valueAt(Math.min(size - 1, Math.floor(share * size)));
    return { knob: knob.name, relative, from: Math.min(...ends), to: Math.max(...ends), size, valueAt, valueNear };
  };
  if ('values' in request) return listed(request.values.length, (at) => request.values[at], request.values);

  const { from, to, step } = request;
  const span = Math.abs(to - from);
  if (step !== undefined) {
    if (step === 0 || (step < 0 && to > from)) {
      throw new InputError(`knob ${knob.name}: a step of ${step} never gets from ${from} to ${to}.`);
    }
    const size = Math.floor(span / Math.abs(step) + 1e-9) + 1;
    const valueAt = (at: number): number => tidy(from + at * Math.sign(to - from) * Math.abs(step));
    return listed(size, valueAt, [from, valueAt(size - 1)]);
  }

  const grain = knob.whole && !relative ? 1 : 10 ** Math.floor(Math.log10((span || 1) / SAMPLE_GRAIN) + 0.5);
  const valueNear = (share: number): number => {
    if (share === 0 || share === 1) return share === 0 ? from : to;
    const rounded = tidy(grain * Math.round((from + share * (to - from)) / grain));
    return Math.min(Math.max(from, to), Math.max(Math.min(from, to), rounded));
  };
  const values = [...new Set(upTo(USUAL_RANGE_VALUES).map((at) => valueNear(at / (USUAL_RANGE_VALUES - 1))))];
  return { ...listed(values.length, (at) => values[at], values), valueNear };
}

/** Every combination, the last axis changing fastest. With no axes, there is one. */
export function gridOf(scales: readonly Scale[]): number[][] {
  return scales.reduce<number[][]>(
    (places, scale) => places.flatMap((place) => upTo(scale.size).map((at) => [...place, scale.valueAt(at)])),
    [[]],
  );
}

/** A Latin hypercube: each axis is covered evenly, ends included. Of several, the one whose closest pair is farthest. */
export function sampleOf(scales: readonly Scale[], count: number, seed: string): number[][] {
  const random = createRandom('sample', seed);
  const cubes = upTo(HYPERCUBE_TRIES).map(() => scales.map(() => shuffle(upTo(count), random)));
  const gaps = cubes.map((columns) => closestPair(columns, count));
  const columns = cubes[gaps.indexOf(Math.max(...gaps))];
  return upTo(count).map((row) => scales.map((scale, axis) => scale.valueNear(columns[axis][row] / (count - 1))));
}

/** Sheds what binary arithmetic adds to a decimal: 0.1 + 0.2 is 0.3. */
export function tidy(value: number): number {
  return Number(value.toFixed(12 - Math.max(0, Math.min(12, Math.ceil(Math.log10(Math.abs(value) + 1)))))) + 0;
}

function shuffle(items: number[], random: Random): number[] {
  for (let at = items.length - 1; at > 0; at--) {
    const other = randomIndex(random, at + 1);
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}

function closestPair(columns: readonly (readonly number[])[], count: number): number {
  let closest = Infinity;
  for (let one = 0; one < count; one++) {
    for (let other = 0; other < one; other++) {
      let squares = 0;
      for (let axis = 0; axis < columns.length && squares < closest; axis++) {
        const gap = columns[axis][one] - columns[axis][other];
        squares += gap * gap;
      }
      closest = Math.min(closest, squares);
    }
  }
  return closest;
}
