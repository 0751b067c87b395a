// Browsers import this file.
import { DIVISION_SIZE, type Season } from './types.ts';

const AUTOMATIC_PLACES = 2;

/** Cuts a ranking into tens. One bot left over cannot play alone, and makes the last division eleven. */
export function formDivisions(ranking: readonly string[]): string[][] {
  const count = Math.max(1, Math.ceil((ranking.length - 1) / DIVISION_SIZE));
  return Array.from({ length: count }, (_, at) =>
    ranking.slice(at * DIVISION_SIZE, at === count - 1 ? undefined : (at + 1) * DIVISION_SIZE),
  );
}

/** Who changes places between two final tables. A very small lower division sends up at most half of its bots. */
export interface Exchange {
  readonly promoted: readonly string[];
  readonly relegated: readonly string[];
  readonly playOff: { readonly holder: string; readonly challenger: string } | null;
}

export function exchangeBetween(upper: readonly string[], lower: readonly string[]): Exchange {
  const places = Math.min(AUTOMATIC_PLACES, Math.floor(lower.length / 2));
  const firstDown = upper.length - places;
  return {
    promoted: lower.slice(0, places),
    relegated: upper.slice(firstDown),
    playOff: lower.length > places + 1 ? { holder: upper[firstDown - 1], challenger: lower[places] } : null,
  };
}

/** `tables` are the final ones, the top first. Who goes down heads the lower division, and who goes up ends the upper. */
export function nextDivisions(tables: readonly (readonly string[])[], playOffWinners: readonly string[]): string[][] {
  const next = tables.map((table) => [...table]);
  tables.slice(1).forEach((lower, at) => {
    const { promoted, relegated, playOff } = exchangeBetween(tables[at], lower);
    const isUpset = playOff !== null && playOffWinners.includes(playOff.challenger);
    const up = isUpset ? [...promoted, playOff.challenger] : promoted;
    const down = isUpset ? [playOff.holder, ...relegated] : relegated;
    next[at] = [...next[at].filter((name) => !down.includes(name)), ...up];
    next[at + 1] = [...down, ...next[at + 1].filter((name) => !up.includes(name))];
  });
  return next;
}

export interface Fate {
  readonly words: string;
  readonly move: 'up' | 'down' | 'none';
}

/** What a finished season brings a bot of that division. Undefined if it simply stays. */
export function fateOf({ divisions, playOffs, next }: Season, division: number, name: string): Fate | undefined {
  if (next === null) return undefined;
  const later = next.findIndex((names) => names.includes(name));
  const how = playOffs.some(({ holder, challenger }) => name === holder || name === challenger) ? ' by play-off' : '';
  if (later < division) return { words: `Promoted${how}`, move: 'up' };
  if (later > division) return { words: `Relegated${how}`, move: 'down' };
  if (how !== '') return { words: 'Stays after a play-off', move: 'none' };
  return name === divisions[0].rows[0].name ? { words: 'Champion', move: 'up' } : undefined;
}
