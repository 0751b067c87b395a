// Takes values out of an outline. Each refusal names its line.
import { InputError, quote, within } from '../../sim/core/errors.ts';
import { checkKnob, type Knob, type KnobValues } from '../../sim/core/knobs.ts';
import { unknownName } from '../../sim/core/names.ts';
import { isBlank, type Entry, type Outline } from './outline.ts';
import { findKnob, foldName, parseNumber } from './typed-text.ts';

export function refusal({ place }: { readonly place: string }, cause: string): InputError {
  return new InputError(`${place}: ${cause}`);
}

function describeNode(node: Outline): string {
  if (node.kind === 'text') return isBlank(node) ? 'nothing' : quote(node.text);
  return node.kind === 'list' ? 'a list' : 'keys with values';
}

/** `example` is an entry, for the message. */
export function entriesOf(node: Outline, example: string): readonly Entry[] {
  if (node.kind === 'section') return node.entries;
  throw refusal(node, `expected keys with values, such as "${example}", and found ${describeNode(node)}.`);
}

/** What `parse` makes of a single value. */
export function readValue<T>(node: Outline, parse: (text: string) => T): T {
  if (node.kind !== 'text' || isBlank(node))
    throw refusal(node, `expected one value, and found ${describeNode(node)}.`);
  return within(node.place, () => parse(node.text));
}

/** A section's values by key, however the keys are spaced and cased. A key with no value counts as absent. */
export function readKeys<Key extends string>(
  entries: readonly Entry[],
  keys: readonly Key[],
  synonyms: Readonly<Record<string, Key>> = {},
): Partial<Record<Key, Outline>> {
  const spellings = [...keys.map((key) => [key, key] as const), ...Object.entries(synonyms)];
  const known = new Map(spellings.map(([spelling, key]) => [foldName(spelling), key]));
  const named = entries.map((entry) => {
    const name = known.get(foldName(entry.key));
    if (name === undefined) throw refusal(entry, unknownName('key', entry.key, keys).message);
    return { ...entry, name };
  });
  refuseRepeats(named);
  const filled = named.filter(({ value }) => !isBlank(value));
  return Object.fromEntries(filled.map(({ name, value }) => [name, value])) as Partial<Record<Key, Outline>>;
}

function refuseRepeats(named: readonly { readonly name: string; readonly place: string }[]): void {
  const seen = new Set<string>();
  for (const entry of named) {
    if (seen.has(entry.name)) throw refusal(entry, `${entry.name} is given twice. Remove one of the two.`);
    seen.add(entry.name);
  }
}

/** Entries whose keys are knobs. `drop: {iceCube: 12}` is another way to write `drop.iceCube: 12`. */
export function knobEntries(entries: readonly Entry[], knobs: readonly Knob[]): (Entry & { readonly knob: Knob })[] {
  const families = new Set(knobs.flatMap(({ name }) => (name.includes('.') ? [foldName(name.split('.')[0])] : [])));
  const named = entries
    .flatMap(({ key, place, value }) =>
      value.kind === 'section' && families.has(foldName(key))
        ? value.entries.map((inner) => ({ ...inner, key: `${key}.${inner.key}` }))
        : [{ key, place, value }],
    )
    .map((entry) => {
      const knob = within(entry.place, () => findKnob(entry.key, knobs));
      return { ...entry, knob, name: knob.name };
    });
  refuseRepeats(named);
  return named;
}

/** One value for each knob, within its range. */
export function readKnobValues(entries: readonly Entry[], knobs: readonly Knob[]): KnobValues {
  return Object.fromEntries(
    knobEntries(entries, knobs).map(({ knob, value }) => [
      knob.name,
      readValue(value, (text) => checkKnob(knob, parseNumber(text))),
    ]),
  );
}

/** Both keys may be left out by someone who types the file. `kind` is a noun with its article. */
export function checkFormat(
  given: { readonly format?: Outline; readonly version?: Outline },
  { format, version, kind }: { readonly format: string; readonly version: number; readonly kind: string },
): void {
  if (given.format !== undefined && readValue(given.format, foldName) !== foldName(format)) {
    throw refusal(given.format, `this is not ${kind}: its format is ${describeNode(given.format)}, not "${format}".`);
  }
  if (given.version !== undefined && readValue(given.version, parseNumber) !== version) {
    const cause = `the file has version ${describeNode(given.version)}, and this Fizzlab reads version ${version}.`;
    throw refusal(given.version, `${cause} Update Fizzlab.`);
  }
}

/** The value of one key, before the others are looked at. */
export function peekKey(entries: readonly Entry[], key: string): Outline | undefined {
  return entries.find((entry) => foldName(entry.key) === key && !isBlank(entry.value))?.value;
}
