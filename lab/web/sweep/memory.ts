// The browser keeps what its form asked for, so that a sweep can be changed and played again.
import type { SweepRequest } from '../../sweeps/types.ts';

/** Its last word is the format's version. */
const STORAGE_KEY = 'sweep-requests-1';
const MAX_REMEMBERED = 20;

type Entry = readonly [id: string, request: SweepRequest];

export const formAddress = (id: string): string => `/new/sweep?from=${encodeURIComponent(id)}`;

export function recall(id: string): SweepRequest | undefined {
  return readEntries().find(([known]) => known === id)?.[1];
}

export function remember(id: string, request: SweepRequest): void {
  const entries = [[id, request], ...readEntries().filter(([known]) => known !== id)];
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(entries.slice(0, MAX_REMEMBERED)));
  } catch {
    // With storage full or turned off, the sweep's page just offers no change.
  }
}

function readEntries(): Entry[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Entry[];
  } catch {
    return [];
  }
}
