import { within } from '../../../sim/core/errors.ts';
import { bequeath, inherited } from '../inherited.ts';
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

export async function findOutsideBot(name: string): Promise<OutsideSource> {
  const known = inherited(name) as OutsideSource | undefined;
  if (known !== undefined) return known;

  const place = name.replace(/\s+/g, ' ').slice(0, MAX_PLACE_LENGTH);
  const source = isProgram(name)
    ? within(place, () => findProgramBot(name.slice(PROGRAM_PREFIX.length)))
    : await (await import('./module.ts')).findModuleBot(name);
  return bequeath(source.name, source);
}
