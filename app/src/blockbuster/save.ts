import { between, flag } from '../core/storage/fields.ts';
import type { SaveFormat } from '../core/storage/save.ts';

export interface Settings {
  readonly sound: boolean;
  /** Otherwise the stick is a pilot's: forward pushes the nose down. */
  readonly upClimbs: boolean;
}

interface Saved {
  readonly settings: Settings;
  readonly best: { readonly score: number };
}

export const SAVE_FORMAT: SaveFormat<Saved> = {
  key: 'blockbuster.save',
  version: 1,
  sections: {
    settings: { sound: flag(true), upClimbs: flag(false) },
    best: { score: between(0, Number.MAX_SAFE_INTEGER, 0) },
  },
};
