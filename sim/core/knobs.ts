import { InputError, describeValue } from './errors.ts';
import { unknownName } from './names.ts';

/** A tuning number. Its range admits values that break the game, since finding those is the point of a sweep. */
export interface Knob<Name extends string = string> {
  readonly name: Name;
  readonly meaning: string;
  /** The value on the game's first map. A map may bring a value of its own. */
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
  /** What else a designer may call it, as at the head of a spreadsheet's column. */
  readonly aliases?: readonly string[];
  /** The table in which it is a weight. Only the proportions within a table matter. */
  readonly weightIn?: string;
}

export type KnobValues<Name extends string = string> = Readonly<Record<Name, number>>;

/** Gives every knob a value: from `given`, else from the map, else its default. Refuses unknown names and bad values. */
export function resolveKnobs<Name extends string>(
  knobs: readonly Knob<Name>[],
  given: Readonly<Record<string, unknown>>,
  fromMap: Partial<KnobValues<Name>> = {},
): KnobValues<Name> {
  const names: string[] = knobs.map(({ name }) => name);
  const stranger = Object.keys(given).find((name) => !names.includes(name));
  if (stranger !== undefined) throw unknownName('knob', stranger, names);

  const entries = knobs.map((knob) => {
    const value = knob.name in given ? given[knob.name] : (fromMap[knob.name] ?? knob.default);
    return [knob.name, checkKnob(knob, value)];
  });
  return Object.fromEntries(entries) as KnobValues<Name>;
}

export function checkKnob({ name, min, max, whole }: Knob, value: unknown): number {
  if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new InputError(
    `knob ${name} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${describeValue(value)}.`,
  );
}
