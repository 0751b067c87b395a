import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { MAX_ENTRANTS } from './types.ts';

/** Each new thread gets a copy of them all, so only the latest are kept. */
const MAX_KEPT = 2 * MAX_ENTRANTS;

const kept = new Set<string>();
const keyOf = (name: string): string => `fizzlab bot ${name}`;

/** A run's threads inherit what their main thread read for a bot, so they all play one bot even if its files change. */
export function bequeath<Data extends object>(name: string, data: Data): Data {
  if (!isMainThread) return data;
  setEnvironmentData(keyOf(name), data);
  kept.delete(name);
  kept.add(name);
  for (const oldest of kept) {
    if (kept.size <= MAX_KEPT) break;
    kept.delete(oldest);
    setEnvironmentData(keyOf(oldest), undefined);
  }
  return data;
}

/** Undefined on the main thread, which always reads the files. */
export function inherited(name: string): unknown {
  return isMainThread ? undefined : getEnvironmentData(keyOf(name));
}
