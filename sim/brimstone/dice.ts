import { Count, type Battle } from './battle.ts';

export const DIE_SIDES = 20;
const WORDS = 0x1_0000_0000;

/** From 0 up to but not including `count`. The nth number depends on the key and n alone, so a state need hold no generator. */
export function nextIndex({ key, counts }: Battle, count: number): number {
  const word = stir(stir(key[0] + Math.imul(counts[Count.dice]++, 0x9e3779b1)) ^ key[1]);
  return Math.floor(((word >>> 0) / WORDS) * count);
}

export function drawKey({ key }: Battle, random: () => number): void {
  for (let at = 0; at < key.length; at++) key[at] = random() * WORDS;
}

function stir(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** In place. */
export function shuffle(kinds: number[], random: () => number): number[] {
  for (let last = kinds.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [kinds[last], kinds[other]] = [kinds[other], kinds[last]];
  }
  return kinds;
}
