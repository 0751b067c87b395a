import { InputError } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { isOwnBot, recordContest } from './contestants.ts';
import { contestOf, loadField } from './field.ts';
import { readKeptReplay } from './kept-replays.ts';
import { openResults, readPlan, readRun } from './store.ts';

/**
 * A match of built-in bots is played again, which costs less than keeping its replay, and is checked to be the same.
 * Any other was kept. So this never opens or starts a bot that a plan names.
 */
export async function replayOf(folder: string, index: number): Promise<Replay> {
  const plan = readPlan(folder);
  const { matches } = await readRun(folder);
  if (!Number.isInteger(index) || index < 0 || index >= matches) {
    const played = matches === 0 ? 'none has been played yet' : `it has matches 0 to ${matches - 1}`;
    throw new InputError(`${folder}: this run has no match ${index}: ${played}.`);
  }
  const stored = openResults(folder, plan).find(index);
  const seated = stored.entrants.map((entrant) => plan.entrants[entrant]);
  if (seated.some(({ name }) => isOwnBot(name))) return readKeptReplay(folder, index, stored.hash);

  // Entrants who sit this match out need not be there, so a seated one stands in for them.
  const entrants = plan.entrants.map((entrant) => (seated.includes(entrant) ? entrant : seated[0]));
  const field = await loadField({ ...plan, entrants });
  const labels = seated.map(({ label }) => label);
  const { result, replay } = await recordContest(contestOf(field, stored), labels);
  if (result.hash !== stored.hash) {
    throw new InputError(
      `${folder}: match ${index} now ends with the hash ${result.hash}, and the run has ${stored.hash}: the bots or ` +
        'the rules have changed since. Start a new run, or use the Fizzlab that made this one.',
    );
  }
  return replay;
}
