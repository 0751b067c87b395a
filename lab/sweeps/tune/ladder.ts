// The values that `tune` may give a knob, and the stretch of them that it is looking at.
import { InputError } from '../../../sim/core/errors.ts';
import type { Knob } from '../../../sim/core/knobs.ts';
import { upTo } from '../../runs/selection.ts';
import { makeScale, tidy } from '../axes.ts';
import type { AxisRequest } from '../types.ts';

const MAX_RUNGS = 10_000;
/** A range without a step gets a round one that cuts it into no more parts than this. */
const MOST_PARTS = 50;
/** A weight whose range spans this much keeps to whole numbers, as map files do. */
const WHOLE_WEIGHT_SPAN = 4;

export interface Ladder {
  readonly knob: string;
  readonly relative: boolean;
  /** Rising. */
  readonly rungs: readonly number[];
  /** The stretch, as indexes of `rungs`. */
  readonly low: number;
  readonly high: number;
}

export function makeLadder(axis: AxisRequest, knob: Knob): Ladder {
  const rungs = [...new Set(rungsOf(axis, knob))].sort((one, other) => one - other);
  return { knob: knob.name, relative: axis.relative ?? false, rungs, low: 0, high: rungs.length - 1 };
}

function rungsOf(axis: AxisRequest, knob: Knob): number[] {
  if ('values' in axis || axis.step !== undefined) {
    const scale = makeScale(axis, knob);
    if (scale.size > MAX_RUNGS) {
      throw new InputError(`knob ${knob.name} has more values than the limit of ${MAX_RUNGS}. Take a larger step.`);
    }
    return upTo(scale.size).map((at) => scale.valueAt(at));
  }
  const [from, to] = [Math.min(axis.from, axis.to), Math.max(axis.from, axis.to)];
  if (from === to) return [from];
  const isWhole = !axis.relative && (knob.whole || (knob.weightIn !== undefined && to - from >= WHOLE_WEIGHT_SPAN));
  const step = Math.max(roundStep((to - from) / MOST_PARTS), isWhole ? 1 : 0);
  const inner = upTo(MOST_PARTS + 1).map((at) => tidy((Math.ceil(from / step) + at) * step));
  return [from, ...inner.filter((value) => value > from && value < to), to];
}

/** The least of 1, 2, 5, 10 and so on, or their tenths, that reaches `least`. */
function roundStep(least: number): number {
  const power = Number(`1e${least.toExponential().split('e')[1]}`);
  return [1, 2, 5].map((digit) => digit * power).find((step) => step >= tidy(least)) ?? 10 * power;
}

/** Up to `count` values that are spread over the stretch, with both its ends. */
export function spreadOver({ knob, relative, rungs, low, high }: Ladder, count: number): AxisRequest {
  const indexes = upTo(count).map((at) => low + Math.round((at * (high - low)) / Math.max(1, count - 1)));
  return { knob, relative, values: [...new Set(indexes)].map((index) => rungs[index]) };
}

/** The stretch around `value`, `share` as long as before. It may reach past the old one, so a search can turn back. */
export function narrowAround(ladder: Ladder, value: number, share: number): Ladder {
  const { rungs, low, high } = ladder;
  const middle = rungs.indexOf(value);
  const reach = Math.ceil(((high - low) * share) / 2);
  return { ...ladder, low: Math.max(0, middle - reach), high: Math.min(rungs.length - 1, middle + reach) };
}
