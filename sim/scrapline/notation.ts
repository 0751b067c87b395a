// Orders as text: "1 move es; 2 fire 7; 3 mine 5,8; build wasp; say massing lances".
import { InputError, quote } from '../core/errors.ts';
import type { ActionCodec } from '../core/game.ts';
import { DESIGNS, findDesign } from './designs.ts';
import { DIRECTION_LETTERS, formatTile, NO_TILE, tileAt } from './grid.ts';
import {
  buildOrder,
  builtDesign,
  builtTile,
  directionsOf,
  HQ,
  MAX_INTENT_LENGTH,
  MAX_RIG_ID,
  pathOf,
  Verb,
  type Order,
  type Orders,
} from './orders.ts';

const MAX_TEXT_LENGTH = 16 * 1024;
const MAX_ORDERS = 200;
const MAX_GARBLED_LENGTH = 40;
const NOTHING = 'idle';
const DIRECTION_WORDS = /north|east|south|west/g;

/** By `Verb`, as far as a rig's go. */
const VERB_WORDS = ['idle', 'move', 'fire', 'mine', 'transfer', 'repair'];

export const scraplineActions: ActionCodec<Orders> = { parse: parseOrders, format: formatOrders };

/** A clause that is for a rig or the HQ but makes no sense is kept: it idles that one, and the replay shows it. */
function parseOrders(text: string): Orders {
  if (text.length > MAX_TEXT_LENGTH)
    throw new InputError(`a tick's orders have at most ${MAX_TEXT_LENGTH} characters.`);
  const [list, garbled]: [Order[], string[]] = [[], []];
  let [intent, odds]: [string | null, number | null] = [null, null];

  for (const written of text.split(/[;\n\r]/)) {
    const clause = written.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const [first, ...words] = clause.toLowerCase().split(/[ ,+:()[\]]+/);
    if (clause === '' || clause.toLowerCase() === NOTHING) continue;
    if (first === 'say') intent = cut(clause.slice('say '.length).trim(), MAX_INTENT_LENGTH);
    else if (first === 'odds') odds = parseOdds(clause);
    else {
      const rig = first === 'build' ? HQ : parseId(first);
      if (rig === undefined) {
        throw new InputError(`${quote(clause)} is no order. One starts with a rig's id, or with build, say or odds.`);
      }
      const rest = words.filter((word) => word !== '');
      const order = rig === HQ ? parseBuild(rest) : parseRigOrder(rig, rest);
      list.push(order ?? { rig, verb: Verb.Garbled, target: garbled.push(cut(clause, MAX_GARBLED_LENGTH, true)) - 1 });
    }
  }
  if (list.length > MAX_ORDERS) throw new InputError(`a tick takes at most ${MAX_ORDERS} orders.`);
  return { list, garbled, intent, odds };
}

/** A marked cut cannot turn a garbled order into a sound one. */
function cut(text: string, length: number, isMarked = false): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  return isMarked ? `${characters.slice(0, length - 1).join('')}…` : characters.slice(0, length).join('').trim();
}

function parseId(word: string | undefined): number | undefined {
  return word !== undefined && /^[1-9]\d*$/.test(word) && Number(word) <= MAX_RIG_ID ? Number(word) : undefined;
}

function parseTile([x, y, ...more]: readonly string[]): number | undefined {
  const tile = more.length === 0 && /^\d+ \d+$/.test(`${x} ${y}`) ? tileAt(Number(x), Number(y)) : NO_TILE;
  return tile === NO_TILE ? undefined : tile;
}

function parseOdds(clause: string): number {
  const [, digits, percent] = /^odds ((?:\d+(?:\.\d*)?|\.\d+)(?:e-\d+)?) ?(%?)$/i.exec(clause) ?? [];
  const odds = Number(digits) * (percent === '' ? 100 : 1);
  if (odds <= 100) return Math.round(odds);
  throw new InputError(`${quote(clause)}: odds go from 0 to 1, or from 0% to 100%.`);
}

function parseBuild(words: readonly string[]): Order | undefined {
  const at = words.includes('at') ? words.indexOf('at') : words.length;
  const design = findDesign(words.slice(0, at));
  const tile = at < words.length ? parseTile(words.slice(at + 1)) : NO_TILE;
  return design && tile !== undefined ? buildOrder(design, tile) : undefined;
}

function parseRigOrder(rig: number, [word, ...words]: readonly string[]): Order | undefined {
  const verb = VERB_WORDS.indexOf(word === 'restore' ? 'repair' : word) as Verb;
  const target = verb < 0 ? undefined : parseTarget(verb, words);
  return target === undefined ? undefined : { rig, verb, target };
}

function parseTarget(verb: Verb, words: readonly string[]): number | undefined {
  if (verb === Verb.Idle) return words.length === 0 ? 0 : undefined;
  if (verb === Verb.Mine) return parseTile(words);
  if (verb === Verb.Move) {
    const letters = words.join('').replace(DIRECTION_WORDS, (direction) => direction[0]);
    return /^[nesw]+$/.test(letters) ? pathOf([...letters].map((one) => DIRECTION_LETTERS.indexOf(one))) : undefined;
  }
  if (words.length !== 1) return undefined;
  return verb !== Verb.Transfer && words[0] === 'hq' ? HQ : parseId(words[0]);
}

function formatOrders({ list, garbled, intent, odds }: Orders): string {
  const clauses = list.map((order) => formatOrder(order, garbled));
  if (odds !== null) clauses.push(`odds ${odds}%`);
  if (intent !== null) clauses.push(`say ${intent}`.trimEnd());
  return clauses.length === 0 ? NOTHING : clauses.join('; ');
}

export function formatOrder({ rig, verb, target }: Order, garbled: readonly string[]): string {
  if (verb === Verb.Garbled) return garbled[target];
  if (verb === Verb.Build) {
    const tile = builtTile(target);
    return `build ${DESIGNS[builtDesign(target)].name}${tile === NO_TILE ? '' : ` at ${formatTile(tile)}`}`;
  }
  return `${rig} ${VERB_WORDS[verb]} ${formatTarget(verb, target)}`.trimEnd();
}

function formatTarget(verb: Verb, target: number): string {
  if (verb === Verb.Idle) return '';
  if (verb === Verb.Mine) return formatTile(target);
  if (verb !== Verb.Move) return target === HQ ? 'hq' : String(target);
  return directionsOf(target)
    .map((direction) => DIRECTION_LETTERS[direction])
    .join('');
}
