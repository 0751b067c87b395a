// A step notes its events as numbers, so that it allocates nothing. event-text.ts turns them into objects.

/** With what `first` and `second` hold for each. */
export const EventType = {
  RoundStart: 0,
  /** Can id. */
  Drop: 1,
  /** Can id, direction. */
  Kick: 2,
  /** Can id. */
  Stop: 3,
  /** Can id, `BurstCause`. */
  Burst: 4,
  /** The id of the can set off, and of the can that did it. */
  Chain: 5,
  Break: 6,
  /** Pickup. */
  Spawn: 7,
  /** Pickup. */
  Destroy: 8,
  /** Pickup, effect. */
  Pickup: 9,
  /** As `Pickup`, when the player is at the cap. */
  CappedPickup: 10,
  /** Fate, the mask of the foam's owners. */
  Death: 11,
  SuddenDeath: 12,
  Close: 13,
  /** `Refusal`. */
  Refused: 14,
  /** Ending. */
  RoundEnd: 15,
} as const;

export const BurstCause = { Fuse: 0, Chain: 1, Foam: 2, Hazard: 3, Ring: 4 } as const;

/** The first three refuse a drop and the others a kick. */
export const Refusal = {
  Glued: 0,
  NoCanFree: 1,
  TileHasCan: 2,
  NoIceCube: 3,
  NoCanAhead: 4,
  CanIsStuck: 5,
  KicksCancel: 6,
} as const;

export interface EventRecord {
  readonly type: number;
  readonly tile: number;
  /** A mask. */
  readonly seats: number;
  readonly first: number;
  readonly second: number;
}

const RECORD_WORDS = 5;

export class EventLog {
  /** Grows to the busiest step's needs, and is then reused. */
  private readonly words: number[] = [];
  private length = 0;
  /** A mask, with a bit for each type in the log. */
  types = 0;

  clear(): void {
    this.length = this.types = 0;
  }

  add(type: number, tile: number, seats: number, first: number, second: number): void {
    const { words, length } = this;
    words[length] = type;
    words[length + 1] = tile;
    words[length + 2] = seats;
    words[length + 3] = first;
    words[length + 4] = second;
    this.length = length + RECORD_WORDS;
    this.types |= 1 << type;
  }

  copyFrom(other: EventLog): void {
    this.length = other.length;
    this.types = other.types;
    for (let word = 0; word < other.length; word++) this.words[word] = other.words[word];
  }

  records(): EventRecord[] {
    return Array.from({ length: this.length / RECORD_WORDS }, (_, index) => {
      const [type, tile, seats, first, second] = this.words.slice(index * RECORD_WORDS, (index + 1) * RECORD_WORDS);
      return { type, tile, seats, first, second };
    });
  }
}
