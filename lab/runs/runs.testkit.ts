import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from '../../sim/index.ts';
import { planTournament } from './plan.ts';

/** A plan of quick matches on two maps: three entrants, duels, and so 12 matches to a block. */
export async function quickPlan(changes = {}) {
  const maps = (await loadGame('fizz')).maps.slice(0, 2);
  const bots = ['random', 'idle', 'random'];
  return planTournament({ game: 'fizz', bots, seats: 2, matches: 60, maps, seed: 'test', ...changes });
}

/** Every file of a folder by name, to show that nothing has changed. */
export function snapshot(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export function editFile(folder, name, edit) {
  writeFileSync(join(folder, name), edit(readFileSync(join(folder, name), 'utf8')));
}

export function storedMatches(folder) {
  const lines = readFileSync(join(folder, 'results.jsonl'), 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
