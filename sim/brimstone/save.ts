import { InputError } from '../core/errors.ts';
import type { Fields } from '../core/game.ts';
import { Battle, Count, ENDING_CODES, NONE, SAVED_WORDS, type Pile } from './battle.ts';
import type { BrimstoneConfig } from './config.ts';
import { LOADOUT_CARDS } from './data/card-set.ts';
import { NEUTRAL, padOf, PLACES, pointOf, SEATS, TILES, tilesOf } from './grid.ts';
import { unitsOf } from './plays.ts';
import { rulesOf, type Blueprint } from './rules.ts';

export const RULES_VERSION = 1;
const WORD_BYTES = 4;
const SAVED_BYTES = 1 + WORD_BYTES * SAVED_WORDS;
/** Far beyond any battle, and far enough from the end of a word that nothing wraps. */
const MAX_COUNT = 1 << 28;

/** The rules version, and then the words, the low byte first. */
export function save({ words }: Battle): Uint8Array {
  const bytes = new Uint8Array(SAVED_BYTES);
  const data = new DataView(bytes.buffer);
  bytes[0] = RULES_VERSION;
  for (let at = 0; at < SAVED_WORDS; at++) data.setInt32(1 + WORD_BYTES * at, words[at], true);
  return bytes;
}

export function load(config: BrimstoneConfig, bytes: Uint8Array): Battle {
  const battle = new Battle(rulesOf(config));
  const refusal = new InputError('this is no saved state of a Brimstone battle with these cards.');
  if (bytes.length !== SAVED_BYTES || bytes[0] !== RULES_VERSION) throw refusal;
  const data = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = 0; at < SAVED_WORDS; at++) battle.words[at] = data.getInt32(1 + WORD_BYTES * at, true);
  if (!hasSoundNumbers(battle) || !hasSoundPlaces(battle)) throw refusal;
  battle.rebuildMasks();
  if (!hasSoundCards(battle, 0) || !hasSoundCards(battle, 1)) throw refusal;
  return battle;
}

const isBelow = (limit: number) => (value: number) => value >= 0 && value < limit;
const roleOf = (battle: Battle, kind: number): Blueprint['role'] | undefined => battle.rules.blueprints[kind]?.role;

function hasSoundNumbers(battle: Battle): boolean {
  const { counts, hp, burning, due, booked, heroMaxHp, clockMs, exchangesLeft } = battle;
  return (
    [counts.subarray(0, Count.winner), hp, burning, due, booked, heroMaxHp, clockMs, exchangesLeft].every((words) =>
      words.every(isBelow(MAX_COUNT)),
    ) &&
    counts[Count.ending] < ENDING_CODES &&
    isBelow(SEATS + 1)(counts[Count.winner] - NONE) &&
    battle.actor < PLACES &&
    (battle.ending !== null || ['unit', 'turret', 'hero'].includes(roleOf(battle, battle.kind[battle.actor]) ?? ''))
  );
}

function hasSoundPlaces(battle: Battle): boolean {
  return battle.kind.every((kind, place) => {
    const [role, owner] = [roleOf(battle, kind), battle.owner[place]];
    if (place >= TILES) return role === 'hero' && padOf(owner) === place;
    if (kind === NONE) return owner === 0;
    return role === 'terrain'
      ? isBelow(NEUTRAL + 1)(owner)
      : (role === 'unit' || role === 'turret') && isBelow(SEATS)(owner);
  });
}

function hasSoundCards(battle: Battle, seat: number): boolean {
  const [hand, deck, shown, items] = [battle.hands, battle.decks, battle.shown, battle.items].map(
    (piles) => piles[seat],
  );
  if (![hand, deck, shown, items].every(({ length }) => isBelow(LOADOUT_CARDS + 1)(length))) return false;
  const fielded = tilesOf(unitsOf(battle, seat)).map((tile) => battle.kind[tile]);
  const cards = [...hand.list(), ...deck.list(), ...fielded];
  return (
    cards.length === LOADOUT_CARDS &&
    new Set(cards).size === LOADOUT_CARDS &&
    cards.every(isBelow(battle.rules.cardCount)) &&
    new Set(shown.list()).size === shown.length &&
    shown.list().every((kind) => cards.includes(kind)) &&
    fielded.every((kind) => shown.indexOf(kind) >= 0) &&
    items.list().every((kind) => ['turret', 'charm'].includes(roleOf(battle, kind) ?? ''))
  );
}

export function fields(battle: Battle): Fields {
  const idsOf = (pile: Pile): string =>
    pile
      .list()
      .map((kind) => battle.rules.blueprints[kind].id)
      .join(' ');
  const all: Fields = {
    ...Object.fromEntries(Object.entries(Count).map(([name, at]) => [name, battle.counts[at]])),
    ending: battle.ending ?? 'none',
    winner: battle.winner ?? 'none',
    key: battle.key.join(),
  };
  for (let place = 0; place < PLACES; place++) {
    if (battle.kind[place] === NONE) continue;
    const seat = battle.owner[place];
    const values = {
      blueprint: battle.blueprintAt(place).id,
      hp: battle.hp[place],
      due: battle.due[place],
      booked: battle.booked[place],
      ...(place < TILES
        ? { owner: seat === NEUTRAL ? 'none' : seat, burning: battle.burning[place] }
        : {
            maxHp: battle.heroMaxHp[seat],
            clockMs: battle.clockMs[seat],
            exchangesLeft: battle.exchangesLeft[seat],
            hand: idsOf(battle.hands[seat]),
            deck: idsOf(battle.decks[seat]),
            items: idsOf(battle.items[seat]),
            shown: idsOf(battle.shown[seat]),
          }),
    };
    const prefix = place < TILES ? `tiles[${pointOf(place).join()}]` : `sides[${seat}]`;
    for (const [name, value] of Object.entries(values)) all[`${prefix}.${name}`] = value;
  }
  return all;
}
