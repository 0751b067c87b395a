import type { GameConfig } from '../../../../sim/core/game.ts';
import type { Knob, KnobValues } from '../../../../sim/core/knobs.ts';
import { unknownName } from '../../../../sim/core/names.ts';
import type { MetricInfo } from '../../../../sim/core/survey.ts';
import type { GameOffer } from '../../../serve/protocol.ts';
import type { AxisRequest, SweepRequest } from '../../../sweeps/types.ts';

export interface AxisDraft {
  /** Empty until one is chosen. */
  knob: string;
  /** The values are factors of what each map has. */
  relative: boolean;
  /** A list or a range. */
  values: string;
}

/** The form as it was typed. Numbers stay text, so that a slip is kept and can be corrected. Shares are in per cent. */
export interface SweepDraft {
  title: string;
  axes: AxisDraft[];
  /** Empty plays every combination. */
  sample: string;
  /** These two come only from a file. */
  table: NonNullable<SweepRequest['table']>;
  baseline: KnobValues;
  lineUps: string[][];
  /** The chosen ones by name, shipped or own. */
  maps: string[];
  /** From the user's own map files. */
  ownMaps: Record<string, GameConfig['map']>;
  rounds: number | undefined;
  matches: string;
  seed: string;
  knobs: Record<string, string>;
  precision: { metric: string; within: string }[];
  targets: { metric: string; min: string; max: string; eachMap: boolean }[];
}

/** A knob's field takes no exponent. */
const PLAIN_DIGITS = { useGrouping: false, maximumSignificantDigits: 21 };

export const NO_AXIS: AxisDraft = { knob: '', relative: false, values: '' };

/** How many of what the form shows make one of a metric. */
export function shownScale(metrics: readonly MetricInfo[], name: string): number {
  return metrics.find((metric) => metric.name === name)?.unit === 'share' ? 100 : 1;
}

export function firstDraft({ bots, tiers, seats, maps, rounds, knobs }: GameOffer): SweepDraft {
  const middling = tiers.at(Math.floor((tiers.length - 1) / 2)) ?? bots[0].name;
  return {
    title: '',
    axes: [{ ...NO_AXIS }],
    sample: '',
    table: [],
    baseline: {},
    lineUps: [Array<string>(seats.max).fill(middling)],
    maps: [...maps],
    ownMaps: {},
    rounds: rounds.at(0),
    matches: '',
    seed: '1',
    knobs: Object.fromEntries(knobs.map(({ name }) => [name, ''])),
    precision: [],
    targets: [],
  };
}

/** Drops each line-up's last bots, or repeats its last one. */
export function withSeats(lineUps: readonly string[][], seats = 0): string[][] {
  return lineUps.map((bots) => Array.from({ length: seats }, (_, seat) => bots[Math.min(seat, bots.length - 1)]));
}

/** Values worth trying first. A weight gets factors, since each map may have a weight of its own. */
export function suggestAxis(knob: Knob, relative = knob.weightIn !== undefined): AxisDraft {
  const fit = (value: number): number => {
    const rounded = knob.whole ? Math.round(value) : Number(value.toPrecision(3));
    return Math.min(knob.max, Math.max(knob.min, rounded));
  };
  const isTiny = knob.default === 0 || (knob.whole && knob.default < 2);
  const around = isTiny ? [0, 1, 2, 3] : [0.5, 0.75, 1, 1.5, 2].map((factor) => factor * knob.default);
  return { knob: knob.name, relative, values: (relative ? [0.5, 1, 2] : [...new Set(around.map(fit))]).join(', ') };
}

/** The draft with all that a file or an earlier sweep says. What that leaves out stays, but for what is varied. */
export function withFile(offer: GameOffer, draft: SweepDraft, file: Partial<SweepRequest>): SweepDraft {
  const known = offer.bots.map(({ name }) => name);
  const stranger = file.lineUps?.flat().find((name) => !known.includes(name));
  if (stranger !== undefined) throw unknownName('bot', stranger, known);
  const shown = (metric: string, value: number | undefined): string =>
    value === undefined ? '' : String(Number((value * shownScale(offer.metrics, metric)).toPrecision(12)));
  const ownMaps = { ...draft.ownMaps };
  const maps = file.maps?.map((map) => (typeof map === 'string' ? map : keepMap(ownMaps, map as GameConfig['map'])));
  const fixed = Object.entries(file.knobs ?? {}).map(([name, value]): [string, string] => [
    name,
    value.toLocaleString('en-US', PLAIN_DIGITS),
  ]);
  return {
    ...draft,
    title: file.title ?? draft.title,
    axes: (file.axes ?? []).map(axisDraftOf),
    sample: String(file.sample ?? ''),
    table: file.table ?? [],
    baseline: file.baseline ?? {},
    lineUps: file.lineUps?.map((bots) => [...bots]) ?? draft.lineUps,
    maps: file.maps?.length === 0 ? [...offer.maps] : (maps ?? draft.maps),
    ownMaps,
    rounds: file.rounds ?? draft.rounds,
    matches: String(file.matches ?? draft.matches),
    seed: file.seed ?? draft.seed,
    knobs: file.knobs ? { ...firstDraft(offer).knobs, ...Object.fromEntries(fixed) } : draft.knobs,
    precision:
      file.precision?.map(({ metric, within }) => ({ metric, within: shown(metric, within) })) ?? draft.precision,
    targets:
      file.targets?.map(({ metric, min, max, eachMap = false }) => ({
        metric,
        min: shown(metric, min),
        max: shown(metric, max),
        eachMap,
      })) ?? draft.targets,
  };
}

/** Adds a map, and gives the name that it is listed by. A changed copy often still has its original's name. */
export function keepMap(ownMaps: SweepDraft['ownMaps'], map: GameConfig['map']): string {
  for (let copy = 1; ; copy++) {
    const name = `${map.name} (file${copy === 1 ? '' : ` ${copy}`})`;
    ownMaps[name] ??= map;
    if (JSON.stringify(ownMaps[name]) === JSON.stringify(map)) return name;
  }
}

function axisDraftOf(axis: AxisRequest): AxisDraft {
  const { knob, relative = false } = axis;
  if ('values' in axis) return { knob, relative, values: axis.values.join(', ') };
  return { knob, relative, values: `${axis.from} to ${axis.to}${axis.step === undefined ? '' : ` step ${axis.step}`}` };
}
