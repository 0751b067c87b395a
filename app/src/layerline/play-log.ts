// The analytics. Nothing sends them anywhere.
import { asObject } from '../core/storage/save.ts';
import type { Shelf } from '../core/storage/shelf.ts';

export const LOG_KEY = 'layerline.log';
export const MAX_LOGGED = 500;
const MAX_LOG_CHARACTERS = 100_000;

export interface Logged {
  readonly event: string;
  readonly board: string;
  /** Since the board was opened, without pauses and time in the background. */
  readonly activeSeconds: number;
  /** Counted from 1; a restart begins the next. */
  readonly attempt: number;
}

/** Keeps the latest. A log that cannot be read is begun again, and one that cannot be written is no reason to stop play. */
export function log(shelf: Shelf, entry: Logged): void {
  try {
    shelf.setItem(LOG_KEY, JSON.stringify({ version: 1, events: [...read(shelf), entry].slice(-MAX_LOGGED) }));
  } catch {
    // Storage is full or refused.
  }
}

function read(shelf: Shelf): unknown[] {
  try {
    const { events } = asObject(JSON.parse((shelf.getItem(LOG_KEY) ?? '').slice(0, MAX_LOG_CHARACTERS)));
    return Array.isArray(events) ? events : [];
  } catch {
    return [];
  }
}
