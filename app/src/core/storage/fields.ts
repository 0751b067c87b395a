import type { Field } from './save.ts';

export const text: Field<string> = (stored) => (typeof stored === 'string' ? stored : '');

export function flag(fallback: boolean): Field<boolean> {
  return (stored) => (typeof stored === 'boolean' ? stored : fallback);
}

export function oneOf<const T>(options: readonly T[], fallback: NoInfer<T>): Field<T> {
  return (stored) => (options.includes(stored as T) ? (stored as T) : fallback);
}

export function between<T>(least: number, most: number, fallback: T): Field<number | T> {
  return (stored) => (typeof stored === 'number' && stored >= least && stored <= most ? stored : fallback);
}

export function share<T>(fallback: T): Field<number | T> {
  return between(0, 1, fallback);
}
