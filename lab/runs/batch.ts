import { isOwnBot, playContest, recordContest, type HostOptions } from './contestants.ts';
import { contestOf, loadField } from './field.ts';
import { packReplay } from './kept-replays.ts';
import { kindOf } from './kinds.ts';
import { formatResult } from './results.ts';
import type { Batch } from './scheduler.ts';
import type { AnyPlan } from './types.ts';

export interface PlayedMatch {
  /** Its line of results.jsonl. */
  readonly line: string;
  /** Packed, and only of a match with a bot of the user's own. */
  readonly replay?: string;
}

export type BatchPlayer = (batch: Batch) => Promise<PlayedMatch[]>;

export async function openBatchPlayer(plan: AnyPlan, options?: HostOptions): Promise<BatchPlayer> {
  const order = kindOf(plan).order(plan);
  const field = await loadField(plan, options);

  const play = async (index: number): Promise<PlayedMatch> => {
    const pairing = order.pairingAt(index);
    const contest = contestOf(field, pairing);
    const observer = field.stage.observe?.(index);
    const seated = pairing.entrants.map((entrant) => plan.entrants[entrant]);
    const labels = seated.map(({ label }) => label);
    const { result, replay } = seated.some(({ name }) => isOwnBot(name))
      ? await recordContest(contest, labels, observer)
      : { result: await playContest(contest, observer), replay: undefined };
    const line = formatResult(index, pairing, result, observer?.finish(result.outcome));
    return replay === undefined ? { line } : { line, replay: packReplay(replay) };
  };

  return async ({ from, count }) => {
    const matches: PlayedMatch[] = [];
    for (let index = from; index < from + count; index++) matches.push(await play(index));
    return matches;
  };
}
