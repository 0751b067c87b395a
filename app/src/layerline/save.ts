import { CAMPAIGN } from '../../../sim/layerline/campaign.ts';
import { beginAttempt, type Attempt } from '../../../sim/layerline/play.ts';
import { positionOf } from '../../../sim/layerline/position.ts';
import { puzzleOf } from '../../../sim/layerline/puzzle.ts';
import { graphOf } from '../../../sim/layerline/solver.ts';
import { flag, oneOf, text } from '../core/storage/fields.ts';
import { Save, type SaveFormat } from '../core/storage/save.ts';
import type { Shelf } from '../core/storage/shelf.ts';

export const SAVE_KEY = 'layerline.save';
/** Two attempts of this length fit in a save. */
export const MAX_SAVED_MOVES = 3000;
const RADIX = 32;

export interface Settings {
  readonly sound: boolean;
  readonly music: boolean;
  readonly haptics: boolean;
  /** Null follows the system. */
  readonly reducedMotion: boolean | null;
  readonly highContrast: boolean | null;
}

interface SavedAttempt {
  readonly board: string;
  /** The faces before each move and then those of now, as two digits each. */
  readonly history: string;
}

interface Saved {
  readonly settings: Settings;
  /** The path is a line, so `solved` is also the index of the furthest open board. */
  readonly progress: { readonly solved: number; readonly lessonDone: boolean; readonly isReplaying: boolean };
  readonly furthest: SavedAttempt;
  /** At a solved board, so that going back to one costs nothing on the furthest. */
  readonly replayed: SavedAttempt;
}

const choice = oneOf([true, false, null], null);
const NO_ATTEMPT: SavedAttempt = { board: '', history: '' };

const FORMAT: SaveFormat<Saved> = {
  key: SAVE_KEY,
  version: 1,
  sections: {
    settings: {
      sound: flag(true),
      music: flag(true),
      haptics: flag(true),
      reducedMotion: choice,
      highContrast: choice,
    },
    progress: {
      solved: (stored) => (Number.isInteger(stored) ? Math.max(0, stored as number) : 0),
      lessonDone: flag(false),
      isReplaying: flag(false),
    },
    furthest: { board: text, history: text },
    replayed: { board: text, history: text },
  },
};

/** Boards go by their index in the campaign. */
export class Progress extends Save<Saved> {
  constructor(shelf: Shelf) {
    super(FORMAT, shelf);
  }

  get solved(): number {
    return Math.min(CAMPAIGN.length, this.get('progress').solved);
  }

  /** Where Continue leads. Null once every board is solved. */
  get current(): number | null {
    const replayed = CAMPAIGN.findIndex(({ name }) => name === this.get('replayed').board);
    if (this.get('progress').isReplaying && replayed >= 0 && replayed < this.solved) return replayed;
    return this.solved < CAMPAIGN.length ? this.solved : null;
  }

  get isNewcomer(): boolean {
    return !this.get('progress').lessonDone && this.solved === 0 && this.get('furthest').board === '';
  }

  /** A new one, unless the saved one is for this board and play could have reached all of it. */
  attemptAt(board: number): Attempt {
    const puzzle = puzzleOf(CAMPAIGN[board]);
    const saved = this.get(this.slotOf(board));
    const isOurs = saved.board === CAMPAIGN[board].name && /^(?:[0-9a-v]{2})+$/.test(saved.history);
    const earlier = isOurs ? (saved.history.match(/../g) ?? []).map((digits) => parseInt(digits, RADIX)) : [];
    const isReachable = earlier.every((faces) => graphOf(puzzle).get(faces)?.position.isWon === false);
    const faces = earlier.pop();
    return faces === undefined || !isReachable
      ? beginAttempt(puzzle)
      : { position: positionOf(puzzle, faces), earlier };
  }

  keep(board: number, { position, earlier }: Attempt): void {
    const slot = this.slotOf(board);
    const digits = [...earlier.slice(-MAX_SAVED_MOVES), position.faces].map((faces) =>
      faces.toString(RADIX).padStart(2, '0'),
    );
    // The win is written first: were the app killed in between, only a stale attempt would be left.
    const solved = position.isWon && slot === 'furthest' ? { solved: board + 1 } : {};
    this.set('progress', { ...solved, isReplaying: slot === 'replayed' && !position.isWon });
    this.set(slot, position.isWon ? NO_ATTEMPT : { board: CAMPAIGN[board].name, history: digits.join('') });
  }

  /** Keeps the settings. */
  reset(): void {
    this.set('progress', { solved: 0, lessonDone: false, isReplaying: false });
    for (const slot of ['furthest', 'replayed'] as const) this.set(slot, NO_ATTEMPT);
  }

  private slotOf(board: number): 'furthest' | 'replayed' {
    return board < this.solved ? 'replayed' : 'furthest';
  }
}
