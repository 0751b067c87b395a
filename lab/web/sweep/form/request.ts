import { InputError } from '../../../../sim/core/errors.ts';
import { findKnob, parseCount, parseNumber } from '../../../files/typed-text.ts';
import type { GameOffer } from '../../../serve/protocol.ts';
import { parseAxisValues } from '../../../sweeps/input/axis.ts';
import type { AxisRequest, Precision, SweepRequest, Target } from '../../../sweeps/types.ts';
import { findKnobProblems, knobValuesOf, type Problems } from '../../form/draft.ts';
import { shownScale, type AxisDraft, type SweepDraft } from './draft.ts';

const MAX_FACTOR = 1000;

/** The request counts only without problems. Their fields are the draft's keys, with `:N` for a row of a list. */
export interface Reading {
  readonly request: SweepRequest;
  readonly problems: Problems;
}

/** Reads what was typed. Whether it makes a plan is for the lab to say. */
export function readDraft(offer: GameOffer, draft: SweepDraft): Reading {
  const problems = findKnobProblems(offer.knobs, draft.knobs);
  function attempt<T>(field: string, read: () => T): T[] {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems[field] = error.message;
      return [];
    }
  }
  const count = (field: 'sample' | 'matches'): number | undefined =>
    attempt(field, () => unlessEmpty(draft[field], parseCount)).at(0);

  if (draft.maps.length === 0) problems.maps = 'Choose at least one map.';
  const { maps } = draft;
  // With just the shipped maps none is named, and the lab then leaves out any that has too few spawns.
  const isUsual = maps.join() === offer.maps.join();
  const axes = draft.axes.flatMap((axis, row) =>
    axis.knob ? attempt(`axes:${row}`, () => readAxis(offer, axis)) : [],
  );
  const request = {
    game: offer.id,
    title: draft.title.trim() || undefined,
    lineUps: draft.lineUps,
    axes,
    sample: draft.axes.some(({ knob }) => knob) ? count('sample') : undefined,
    table: draft.table.length > 0 ? draft.table : undefined,
    knobs: knobValuesOf(draft.knobs),
    baseline: draft.baseline,
    maps: isUsual ? [] : maps.map((map) => (offer.maps.includes(map) ? map : draft.ownMaps[map])),
    rounds: draft.rounds,
    seed: draft.seed,
    matches: count('matches'),
    precision: draft.precision.flatMap((one, row) => attempt(`precision:${row}`, () => readPrecision(offer, one))),
    targets: draft.targets.flatMap((one, row) => attempt(`targets:${row}`, () => readTarget(offer, one))),
  };
  return { request, problems };
}

function unlessEmpty(text: string, parse: (text: string) => number): number | undefined {
  return text.trim() === '' ? undefined : parse(text);
}

function readAxis({ knobs }: GameOffer, { knob: name, relative, values }: AxisDraft): AxisRequest {
  const knob = findKnob(name, knobs);
  if (!relative) return parseAxisValues(values, knob);
  return { ...parseAxisValues(values, { ...knob, whole: false, min: 0, max: MAX_FACTOR }), relative };
}

/** The form shows the unit, and some type it all the same. */
function readAmount({ metrics }: GameOffer, metric: string, text: string): number {
  return Number((parseNumber(text.replace(/[%s]\s*$/, '')) / shownScale(metrics, metric)).toPrecision(12));
}

function readPrecision(offer: GameOffer, { metric, within }: SweepDraft['precision'][number]): Precision {
  return { metric, within: readAmount(offer, metric, within) };
}

function readTarget(offer: GameOffer, { metric, eachMap, ...bounds }: SweepDraft['targets'][number]): Target {
  const [min, max] = [bounds.min, bounds.max].map((text) =>
    unlessEmpty(text, (typed) => readAmount(offer, metric, typed)),
  );
  if (min === undefined && max === undefined) throw new InputError('give a least value, a most, or both.');
  return { metric, min, max, eachMap: eachMap || undefined };
}
