import { existsSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError, quote } from '../../sim/core/errors.ts';
import { namesIn } from '../files/disk.ts';
import { pythonBot } from '../runs/outside/program.ts';

const MAX_MEMBERS = 500;
const ENDINGS = ['.ts', '.js', '.mjs', '.py'];
/** Hidden files, what bots share or leave behind, and their tests and types. */
const NO_BOT = /^[._]|^node_modules$|\.(d|test)\.[a-z]+$/;

export interface Candidate {
  readonly name: string;
  /** As `--bots` takes it. */
  readonly bot: string;
}

/** Each script in the folder is a bot, and so is each folder in it that has a script called `bot`. */
export function findCandidates(folder: string, onSkip: (name: string) => void): Candidate[] {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== true) {
    throw new InputError(`${folder}: there is no such folder. Give one that holds a .ts or .py file for each bot.`);
  }
  const names = namesIn(folder).filter((name) => !NO_BOT.test(name));
  return names.sort().flatMap((name) => {
    const ending = extname(name).toLowerCase();
    const inside = ENDINGS.map((one) => join(folder, name, `bot${one}`)).find(existsSync);
    const path = inside ?? (ENDINGS.includes(ending) ? join(folder, name) : undefined);
    if (path === undefined) {
      onSkip(name);
      return [];
    }
    const bot = extname(path).toLowerCase() === '.py' ? pythonBot(path) : path;
    return [{ name: inside === undefined ? name.slice(0, -ending.length) : name, bot }];
  });
}

export function checkCandidates(candidates: readonly Candidate[], gatekeeper: string): void {
  if (candidates.length > MAX_MEMBERS) throw new InputError(`a season takes at most ${MAX_MEMBERS} bots.`);
  if (candidates.length < 2)
    throw new InputError(`a season needs at least 2 bots, and there are ${candidates.length}.`);
  const names = [gatekeeper, ...candidates.map(({ name }) => name)].map((name) => name.toLowerCase());
  const twin = names.find((name, at) => names.indexOf(name) < at);
  if (twin === gatekeeper)
    throw new InputError(`no bot may be called ${quote(twin)}, which keeps the gate. Rename it.`);
  if (twin !== undefined) throw new InputError(`two bots are called ${quote(twin)}. Rename one.`);
}
