// The state of a battle: one array of words. Only this file knows where each lies.
import { LOADOUT_CARDS } from './data/card-set.ts';
import { ALL_TILES, NEUTRAL, padOf, PLACES, SEATS, TILES } from './grid.ts';
import type { Happening } from './happenings.ts';
import type { Blueprint, Rules } from './rules.ts';

export const ENDINGS = {
  hero: 'A hero is defeated',
  clock: 'Lost on time',
  hardStop: 'Hard stop',
  forfeit: 'Too many refused commands',
  stepCap: 'Out of steps',
} as const;
export type Ending = keyof typeof ENDINGS;
const ENDING_NAMES = [null, ...(Object.keys(ENDINGS) as Ending[])];
export const ENDING_CODES = ENDING_NAMES.length;

/** The kind on an empty tile, and the winner of a draw. */
export const NONE = -1;

/** The battle's single numbers, by their places in `Battle.counts`. */
export const Count = {
  step: 0,
  turn: 1,
  tick: 2,
  actor: 3,
  elapsedMs: 4,
  refusals: 5,
  dice: 6,
  ending: 7,
  winner: 8,
} as const;
const COUNTS = 9;
const PILE_WORDS = 1 + LOADOUT_CARDS;
const KEY_WORDS = 2;
export const SAVED_WORDS = KEY_WORDS + COUNTS + 6 * PLACES + 3 * SEATS + 4 * SEATS * PILE_WORDS;
/** Masks that follow from the rest, and so are not saved: the tiles of each owner, of terrain and of auras. */
const MASK_WORDS = 5;
const TERRAIN_MASK = 3;
const AURA_MASK = 4;

/** A short list of kinds. Its unused words are 0, so that equal lists save equally. */
export class Pile {
  constructor(readonly words: Int32Array) {}

  get length(): number {
    return this.words[0];
  }

  at(index: number): number {
    return this.words[1 + index];
  }

  indexOf(kind: number): number {
    for (let index = 0; index < this.length; index++) if (this.at(index) === kind) return index;
    return -1;
  }

  add(kind: number, index = this.length): void {
    const { words } = this;
    for (let at = ++words[0]; at > index + 1; at--) words[at] = words[at - 1];
    words[1 + index] = kind;
  }

  take(index: number): number {
    const { words } = this;
    const kind = words[1 + index];
    for (let at = index + 1; at < words[0]; at++) words[at] = words[at + 1];
    words[words[0]--] = 0;
    return kind;
  }

  list(): number[] {
    const kinds: number[] = [];
    for (let index = 0; index < this.length; index++) kinds.push(this.at(index));
    return kinds;
  }

  fill(kinds: readonly number[]): void {
    this.words.fill(0);
    for (const kind of kinds) this.add(kind);
  }
}

export class Battle {
  readonly words = new Int32Array(SAVED_WORDS + MASK_WORDS);
  private used = 0;
  /** Secret: every die follows from it. */
  readonly key = this.claim(KEY_WORDS);
  readonly counts = this.claim(COUNTS);
  // By place. A pad holds the hero, whose turns are the commander's.
  readonly kind = this.claim(PLACES).fill(NONE);
  readonly owner = this.claim(PLACES);
  readonly hp = this.claim(PLACES);
  readonly burning = this.claim(PLACES);
  /** The tick of its next turn, and the turn in which that was booked, doubled: the earlier booking wins a tie. */
  readonly due = this.claim(PLACES);
  readonly booked = this.claim(PLACES);
  // By seat.
  readonly heroMaxHp = this.claim(SEATS);
  readonly clockMs = this.claim(SEATS);
  readonly exchangesLeft = this.claim(SEATS);
  readonly hands = this.claimPiles();
  /** The top card is the first. */
  readonly decks = this.claimPiles();
  readonly items = this.claimPiles();
  /** The cards that have been on the board, which both sides therefore know. */
  readonly shown = this.claimPiles();
  private readonly masks = this.claim(MASK_WORDS);
  /** Of the last step. Null where nobody reads them, as in a search. */
  happenings: Happening[] | null = [];

  constructor(public rules: Rules) {}

  /** The place whose turn it is. */
  get actor(): number {
    return this.counts[Count.actor];
  }

  get seat(): number {
    return this.owner[this.actor];
  }

  get ending(): Ending | null {
    return ENDING_NAMES[this.counts[Count.ending]];
  }

  get winner(): number | null {
    return this.ending === null || this.counts[Count.winner] === NONE ? null : this.counts[Count.winner];
  }

  get occupied(): number {
    return this.masks[0] | this.masks[1] | this.masks[NEUTRAL];
  }

  get free(): number {
    return ALL_TILES & ~this.occupied;
  }

  get terrain(): number {
    return this.masks[TERRAIN_MASK];
  }

  get auraSources(): number {
    return this.masks[AURA_MASK];
  }

  tilesHeldBy(owner: number): number {
    return this.masks[owner];
  }

  /** The tiles of a seat's units and turrets. */
  fightersOf(seat: number): number {
    return this.masks[seat] & ~this.terrain;
  }

  blueprintAt(place: number): Blueprint {
    return this.rules.blueprints[this.kind[place]];
  }

  maxHpAt(place: number): number {
    return place < TILES ? this.blueprintAt(place).hp : this.heroMaxHp[place - padOf(0)];
  }

  put(tile: number, kind: number, owner: number): void {
    this.kind[tile] = kind;
    this.owner[tile] = owner;
    this.hp[tile] = this.blueprintAt(tile).hp;
    this.toggleMasks(tile);
  }

  clear(tile: number): void {
    this.toggleMasks(tile);
    this.kind[tile] = NONE;
    this.owner[tile] = this.hp[tile] = this.burning[tile] = this.due[tile] = this.booked[tile] = 0;
  }

  shift(from: number, to: number): void {
    this.put(to, this.kind[from], this.owner[from]);
    this.hp[to] = this.hp[from];
    this.burning[to] = this.burning[from];
    this.due[to] = this.due[from];
    this.booked[to] = this.booked[from];
    this.clear(from);
  }

  end(ending: Ending, winner: number): void {
    this.counts[Count.ending] = ENDING_NAMES.indexOf(ending);
    this.counts[Count.winner] = winner;
    this.note('roundEnd', padOf(Math.max(0, winner)));
  }

  /** Records what the piece at `place` did or suffered. */
  note(type: Happening['type'], place: number, details?: Partial<Happening>): void {
    this.happenings?.push({ type, seat: this.owner[place], kind: this.kind[place], place, ...details });
  }

  /** After the saved words were written from outside. */
  rebuildMasks(): void {
    this.masks.fill(0);
    for (let tile = 0; tile < TILES; tile++) if (this.kind[tile] !== NONE) this.toggleMasks(tile);
  }

  clone(into = new Battle(this.rules)): Battle {
    into.rules = this.rules;
    into.words.set(this.words);
    into.happenings = this.happenings;
    return into;
  }

  private toggleMasks(tile: number): void {
    const { role, auras } = this.blueprintAt(tile);
    this.masks[this.owner[tile]] ^= 1 << tile;
    if (role === 'terrain') this.masks[TERRAIN_MASK] ^= 1 << tile;
    if (auras.length > 0) this.masks[AURA_MASK] ^= 1 << tile;
  }

  private claim(length: number): Int32Array {
    return this.words.subarray(this.used, (this.used += length));
  }

  private claimPiles(): readonly Pile[] {
    return [new Pile(this.claim(PILE_WORDS)), new Pile(this.claim(PILE_WORDS))];
  }
}
