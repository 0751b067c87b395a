import { InputError } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { recordContest } from './contestants.ts';
import { contestOf, loadField } from './field.ts';
import { openResults, readPlan, readRun } from './store.ts';

/** Plays one of a run's matches again, which costs less than keeping every replay, and checks that it is the same. */
export async function replayOf(folder: string, index: number): Promise<Replay> {
  const plan = readPlan(folder);
  const { matches } = await readRun(folder);
  if (!Number.isInteger(index) || index < 0 || index >= matches) {
    const played = matches === 0 ? 'none has been played yet' : `it has matches 0 to ${matches - 1}`;
    throw new InputError(`${folder}: this run has no match ${index}: ${played}.`);
  }
  const stored = openResults(folder, plan).find(index);
  const labels = stored.entrants.map((entrant) => plan.entrants[entrant].label);
  const { result, replay } = await recordContest(contestOf(await loadField(plan), stored), labels);
  if (result.hash !== stored.hash) {
    throw new InputError(
      `${folder}: match ${index} now ends with the hash ${result.hash}, and the run has ${stored.hash}: the bots or ` +
        'the rules have changed since. Start a new run, or use the Fizzlab that made this one.',
    );
  }
  return replay;
}
