import { LOADOUT_CARDS } from '../../../sim/brimstone/data/card-set.ts';
import { CAMPAIGN, SET } from '../../../sim/brimstone/data/shipped.generated.ts';
import { flag, oneOf, text } from '../core/storage/fields.ts';
import { Save, type Field, type SaveFormat } from '../core/storage/save.ts';
import type { Shelf } from '../core/storage/shelf.ts';
import type { Muster, SavedDuel } from './battle/duel.ts';

export const SAVE_KEY = 'brimstone.save';

export interface Settings {
  readonly sound: boolean;
  readonly music: boolean;
  readonly haptics: boolean;
  /** Off, a turn is charged as a bot's is. */
  readonly realClock: boolean;
  readonly quick: boolean;
  /** Null follows the system. */
  readonly reducedMotion: boolean | null;
}

interface Saved {
  readonly settings: Settings;
  /** Encounters are won in order, so their number also says which cards are earned. */
  readonly progress: { readonly won: number; readonly knowsRules: boolean } & Muster;
  /** The battle in play. Its seed is empty if there is none. */
  readonly duel: SavedDuel;
}

const texts: Field<readonly string[]> = (stored) => (Array.isArray(stored) ? stored.map(text) : []);
const HEROES = SET.heroes.map(({ id }) => id);

const FORMAT: SaveFormat<Saved> = {
  key: SAVE_KEY,
  version: 1,
  sections: {
    settings: {
      sound: flag(true),
      music: flag(true),
      haptics: flag(true),
      realClock: flag(true),
      quick: flag(false),
      reducedMotion: oneOf([true, false, null], null),
    },
    progress: {
      won: (stored) => (Number.isInteger(stored) ? Math.max(0, stored as number) : 0),
      knowsRules: flag(false),
      hero: oneOf(HEROES, HEROES[0]),
      cards: (stored) => (Array.isArray(stored) ? texts(stored) : CAMPAIGN.starter.slice(0, LOADOUT_CARDS)),
    },
    duel: { arena: text, seed: text, hero: text, cards: texts, commands: texts, hash: text },
  },
};

/** Encounters go by their index in the campaign. */
export class Progress extends Save<Saved> {
  constructor(shelf: Shelf) {
    super(FORMAT, shelf);
  }

  get won(): number {
    return Math.min(CAMPAIGN.encounters.length, this.get('progress').won);
  }

  get collection(): string[] {
    return [...CAMPAIGN.starter, ...CAMPAIGN.encounters.slice(0, this.won).flatMap(({ rewards }) => rewards)];
  }

  /** As the player left it, which may be with too many cards or too few. */
  get muster(): Muster {
    const { hero, cards } = this.get('progress');
    return { hero, cards: this.collection.filter((id) => cards.includes(id)) };
  }

  toggleCard(id: string): void {
    const { cards } = this.muster;
    this.set('progress', { cards: cards.includes(id) ? cards.filter((one) => one !== id) : [...cards, id] });
  }

  /** Gives the cards that it earns. The win is written first, so a kill in between cannot lose it. */
  finish(encounter: number, isWon: boolean): readonly string[] {
    const isFirstWin = isWon && encounter === this.won;
    if (isFirstWin) this.set('progress', { won: encounter + 1 });
    this.dropDuel();
    return isFirstWin ? CAMPAIGN.encounters[encounter].rewards : [];
  }

  dropDuel(): void {
    this.set('duel', { seed: '', commands: [] });
  }

  /** Keeps the settings. */
  reset(): void {
    this.set('progress', { won: 0, hero: HEROES[0], cards: CAMPAIGN.starter.slice(0, LOADOUT_CARDS) });
    this.dropDuel();
  }
}
