import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import { within } from '../../../sim/core/errors.ts';
import type { ModuleSource } from './module.ts';
import { PROGRAM_PREFIX, findProgramBot, type ProgramSource } from './program.ts';

/** An outside bot as it was found on disk: plain data. */
export type OutsideSource = ModuleSource | ProgramSource;

const MAX_PLACE_LENGTH = 100;

function isProgram(name: string): boolean {
  return name.toLowerCase().startsWith(PROGRAM_PREFIX);
}

export function isOutsideBot(name: string): boolean {
  return isProgram(name) || /\.[cm]?[jt]s$/i.test(name);
}

/** A run's threads inherit what their main thread found, so they all play one bot even if its files change. */
export async function findOutsideBot(name: string): Promise<OutsideSource> {
  const keyOf = (known: string): string => `fizzlab bot ${known}`;
  const inherited = isMainThread ? undefined : (getEnvironmentData(keyOf(name)) as OutsideSource | undefined);
  if (inherited !== undefined) return inherited;

  const place = name.replace(/\s+/g, ' ').slice(0, MAX_PLACE_LENGTH);
  const source = isProgram(name)
    ? within(place, () => findProgramBot(name.slice(PROGRAM_PREFIX.length)))
    : await (await import('./module.ts')).findModuleBot(name);
  if (isMainThread) setEnvironmentData(keyOf(source.name), source);
  return source;
}
