import { InputError, within } from '../../sim/core/errors.ts';
import type { Game, GameConfig } from '../../sim/core/game.ts';
import { checkKnob, type Knob, type KnobValues } from '../../sim/core/knobs.ts';
import { unknownName } from '../../sim/core/names.ts';
import { upTo } from '../runs/selection.ts';
import { gridOf, makeScale, sampleOf, tidy, type Scale } from './axes.ts';
import { applySetting, changesOn, type Setting } from './settings.ts';
import { MAX_POINTS, MAX_POINTS_ON_MAPS, type Axis, type SweepPlan, type SweepRequest } from './types.ts';
import { formatCount } from '../web/text/wording.ts';

type Layout = Pick<SweepPlan, 'design' | 'axes' | 'points' | 'askedPoints'>;
type Table = NonNullable<SweepRequest['table']>;

interface NamedSetting extends Setting {
  readonly name: string;
}

const BASELINE = 'Baseline';

/** Lists a request's points and their baselines, having checked each against the game on every map. */
export function layOutPoints(game: Game, configs: readonly GameConfig[], request: SweepRequest): Layout {
  const { table = [], sample, lineUps } = request;
  const scales = (request.axes ?? []).map((axis) => makeScale(axis, findKnob(game, axis.knob)));
  refuseClashes(scales, table);
  if (sample !== undefined && scales.length === 0) throw new InputError('a sample needs knobs to spread over.');
  refuseTooMany(request, scales, configs.length);

  const isSwept = scales.length + table.length > 0;
  if (!isSwept && Object.keys(request.baseline ?? {}).length > 0) {
    throw new InputError(
      'a baseline needs something to be compared with. Sweep a knob, even over one value, or a table.',
    );
  }
  const baseline = { name: BASELINE, knobs: request.baseline ?? {}, factors: {} };
  const places = sample === undefined ? gridOf(scales) : sampleOf(scales, sample, request.seed);
  const rows = table.length > 0 ? table.map(nameRow) : [undefined];
  const settings = isSwept ? rows.flatMap((row) => places.map((place) => combine(row, scales, place))) : [baseline];

  const playedBy = (setting: NamedSetting): string =>
    JSON.stringify(configs.map((config) => checkSetting(game, config, setting, configs.length > 1).knobs));
  const baselineAt = settings.map(playedBy).indexOf(playedBy(baseline));

  const axes = [...axesOfTable(table), ...scales.map(({ knob, relative, from, to }) => ({ knob, relative, from, to }))];
  const askedPoints = settings.length * lineUps.length;
  const pointsOf = (some: readonly NamedSetting[]): Layout['points'] =>
    upTo(lineUps.length).flatMap((lineUp) =>
      some.map((setting) => ({
        name: setting.name,
        at: axes.map((axis) => locate(game, configs, setting, axis)),
        knobs: setting.knobs,
        factors: setting.factors,
        lineUp,
        baseline: !isSwept ? 0 : baselineAt < 0 ? askedPoints + lineUp : lineUp * settings.length + baselineAt,
      })),
    );
  const design = table.length > 0 ? 'table' : sample !== undefined ? 'sample' : isSwept ? 'grid' : 'single';
  return { design, axes, points: [...pointsOf(settings), ...pointsOf(baselineAt < 0 ? [baseline] : [])], askedPoints };
}

function findKnob({ knobs }: Game, name: string): Knob {
  const names = knobs.map((knob) => knob.name);
  if (!names.includes(name)) throw unknownName('knob', name, names);
  return knobs[names.indexOf(name)];
}

function refuseClashes(scales: readonly Scale[], table: Table): void {
  scales.forEach(({ knob }, at) => {
    if (scales.findIndex((scale) => scale.knob === knob) < at) {
      throw new InputError(`knob ${knob} is swept twice. Give all its values in one list.`);
    }
    if (table.some(({ knobs }) => Object.hasOwn(knobs, knob))) {
      throw new InputError(`knob ${knob} is swept and is in the table too. Leave it out of one.`);
    }
  });
}

function refuseTooMany({ table = [], sample, lineUps }: SweepRequest, scales: readonly Scale[], maps: number): void {
  const factors = [...(sample === undefined ? scales.map(({ size }) => size) : [sample]), table.length, lineUps.length];
  const large = factors.filter((factor) => factor > 1);
  const points = large.reduce((product, factor) => product * factor, 1);
  const count = (value: number): string => (value < 1e15 ? formatCount(value) : value.toPrecision(1));
  const working = large.length > 1 ? ` (${large.map(count).join(' × ')})` : '';
  if (points > MAX_POINTS) {
    throw new InputError(
      `this sweep is too large: it has ${count(points)} points${working}, and ${count(MAX_POINTS)} is the most. ` +
        'Take fewer values, or a sample in place of the grid.',
    );
  }
  if (points * maps > MAX_POINTS_ON_MAPS) {
    throw new InputError(
      `this sweep is too large: ${count(points)} points on ${maps} maps make ${count(points * maps)} results, and ` +
        `${count(MAX_POINTS_ON_MAPS)} is the most. Take fewer points or fewer maps.`,
    );
  }
}

/** No row may pass for another, or for the baseline. */
function nameRow({ name = '', knobs }: Table[number], at: number, table: Table): Required<Table[number]> {
  if (name.trim() === '') return { name: `Row ${at + 1}`, knobs };
  if (table.some((row, other) => other !== at && row.name === name)) return { name: `${name} (row ${at + 1})`, knobs };
  return { name: name.toLowerCase() === BASELINE.toLowerCase() ? `${name} (table)` : name, knobs };
}

function combine(row: Required<Table[number]> | undefined, scales: readonly Scale[], place: number[]): NamedSetting {
  const pick = (relative: boolean): KnobValues =>
    Object.fromEntries(scales.flatMap((scale, at) => (scale.relative === relative ? [[scale.knob, place[at]]] : [])));
  const words = scales.map(({ knob, relative }, at) => `${knob} ${relative ? '×' : ''}${place[at]}`);
  const name = [...(row === undefined ? [] : [row.name]), ...words].join(', ');
  return { name, knobs: { ...row?.knobs, ...pick(false) }, factors: pick(true) };
}

/** A refusal names the point, and the map too unless the fault is in the point's own values. */
function checkSetting(game: Game, config: GameConfig, setting: NamedSetting, hasOtherMaps: boolean): GameConfig {
  const place = `at "${setting.name}"`;
  for (const [name, value] of Object.entries(setting.knobs))
    within(place, () => checkKnob(findKnob(game, name), value));
  const where = hasOtherMaps ? `${place} on ${config.map.name}` : place;
  return within(where, () => applySetting(game, config, setting, config.seats));
}

/** The knobs in which the rows differ. */
function axesOfTable(table: Table): Axis[] {
  return [...new Set(table.flatMap(({ knobs }) => Object.keys(knobs)))].flatMap((knob) => {
    const values = table.flatMap(({ knobs }) => (Object.hasOwn(knobs, knob) ? [knobs[knob]] : []));
    const [from, to] = [Math.min(...values), Math.max(...values)];
    return from < to || values.length < table.length ? [{ knob, relative: false, from, to }] : [];
  });
}

function locate(game: Game, configs: readonly GameConfig[], setting: Setting, { knob, relative }: Axis): number | null {
  if (relative && !Object.hasOwn(setting.knobs, knob)) return setting.factors[knob] ?? 1;
  const [first, ...others] = configs.map((config) => {
    const value = changesOn(game, config, setting)[knob] ?? config.knobs[knob];
    return relative ? tidy(value / config.knobs[knob]) : value;
  });
  return Number.isFinite(first) && others.every((value) => value === first) ? first : null;
}
