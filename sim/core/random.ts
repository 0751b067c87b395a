import seedrandom from 'seedrandom';
import { hashText } from './hash.ts';

/** Gives the next number of a seeded sequence, from 0 up to but not including 1. */
export type Random = () => number;

/**
 * The generator that `parts` name. They are hashed first, so that every seed repeats ("" and 0 too), and so that
 * seeds which differ in one letter give unrelated sequences.
 */
export function createRandom(...parts: readonly (string | number)[]): Random {
  return seedrandom.alea(hashText(JSON.stringify(parts)));
}

/** A whole number from 0 up to but not including `count`. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}
