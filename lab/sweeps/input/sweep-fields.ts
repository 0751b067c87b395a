// The values of a sweep file that may be typed as a line of text, as a list, or as keys with values.
import { quote, within } from '../../../sim/core/errors.ts';
import type { Knob } from '../../../sim/core/knobs.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { peekKey, readKeys, readValue, refusal } from '../../files/outline-fields.ts';
import { isBlank, type Entry, type Outline } from '../../files/outline.ts';
import { foldName, tidyText } from '../../files/typed-text.ts';
import type { AxisRequest, Precision, Target } from '../types.ts';
import { parseAxisValues, unclearCommas } from './axis.ts';
import { parsePrecision } from './precision.ts';
import { parseTargets } from './targets.ts';

type Section = Outline & { readonly kind: 'section' };

/** A list's items, or the one value that stands for a list of one. */
export function itemsOf(node: Outline): readonly Outline[] {
  return node.kind === 'list' ? node.items.filter((item) => !isBlank(item)) : [node];
}

function textOf(node: Outline): string {
  return readValue(node, String);
}

export function readNames(node: Outline): string[] {
  return itemsOf(node)
    .flatMap((item) => textOf(item).split(/[,;\n]/))
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

/** A list of single names is one line-up. In any other list, each item is one. */
export function readLineUps(node: Outline): string[][] {
  const items = itemsOf(node);
  const lineUps = items.every((item) => item.kind === 'text' && readNames(item).length === 1) ? [node] : items;
  return lineUps.map((lineUp) =>
    readNames(lineUp).map((typed) => {
      const name = tidyText(typed).toLowerCase();
      if (/^[\w-]+$/.test(name)) return name;
      // Opening a file that someone sent must not start a program.
      const cause = `${quote(typed)} is not the name of a built-in bot.`;
      throw refusal(lineUp, `${cause} Put commas between names, and give a bot of your own with --bots.`);
    }),
  );
}

export function readAxis({ knob, place, value }: Entry & { readonly knob: Knob }): AxisRequest {
  const text = value.kind === 'section' ? rangeText(value) : listText(value);
  return within(place, () => {
    // On the command line this is a list. Here it is as likely a decimal, as it is everywhere else in the file.
    if (value.kind === 'text' && !knob.whole && /^\d+,\d+$/.test(text)) throw unclearCommas(text);
    return parseAxisValues(text, knob);
  });
}

function rangeText(node: Section): string {
  const { from, to, step } = readKeys(node.entries, ['from', 'to', 'step'], { min: 'from', max: 'to', by: 'step' });
  if (from === undefined || to === undefined) throw refusal(node, 'a range needs both "from" and "to".');
  return [from, to, ...(step === undefined ? [] : [step])].map(textOf).join(':');
}

function listText(node: Outline): string {
  if (node.kind !== 'list') return isBlank(node) ? '' : textOf(node);
  // [0,5; 1,5] has already been cut at its commas, so such a list is read again from what was typed.
  const typed = node.inline?.replace(/#.*|\/\/.*|\/\*[^]*?\*\//g, '').slice(1, -1);
  if (typed !== undefined && /\d,\d/.test(typed) && !/["']/.test(typed)) return typed;
  return itemsOf(node)
    .map((item) => `${textOf(item)};`)
    .join('');
}

export function readTargets(node: Outline, metrics: readonly MetricInfo[]): Target[] {
  return readClauses(node, bandText, (text) => parseTargets(text, metrics));
}

export function readPrecision(node: Outline, metrics: readonly MetricInfo[]): Precision[] {
  return readClauses(node, reachText, (text) => parsePrecision(text, metrics));
}

/** Reads sentences, `metric: rest` entries and `{metric, ...}` records alike, by making sentences of them. */
function readClauses<T>(node: Outline, restText: (rest: Outline) => string, parse: (text: string) => T[]): T[] {
  const read = (name: string, rest: Outline): T[] => {
    const text = `${name}: ${restText(rest)}`;
    return within(rest.place, () => parse(text));
  };
  return itemsOf(node).flatMap((item) => {
    if (item.kind !== 'section') return readValue(item, parse);
    const metric = peekKey(item.entries, 'metric');
    if (metric === undefined) return item.entries.flatMap(({ key, value }) => read(key, value));
    return read(textOf(metric), { ...item, entries: item.entries.filter(({ key }) => foldName(key) !== 'metric') });
  });
}

function bandText(node: Outline): string {
  if (node.kind !== 'section') return itemsOf(node).map(textOf).join(' to ');
  const { min, max, eachMap } = readKeys(node.entries, ['min', 'max', 'eachMap'], { from: 'min', to: 'max' });
  const bounds = [min && `at least ${textOf(min)}`, max && `at most ${textOf(max)}`].filter(Boolean);
  if (bounds.length === 0) throw refusal(node, 'a target needs "min", "max" or both.');
  return bounds.join(' and ') + (eachMap && isYes(eachMap) ? ' on each map' : '');
}

function isYes(node: Outline): boolean {
  const word = foldName(textOf(node));
  if (!['true', 'yes', 'false', 'no'].includes(word)) throw refusal(node, `write true or false, not ${quote(word)}.`);
  return word === 'true' || word === 'yes';
}

function reachText(node: Outline): string {
  const reach = node.kind === 'section' ? readKeys(node.entries, ['within']).within : node;
  if (reach === undefined) throw refusal(node, 'a precision needs "within".');
  return textOf(reach);
}
