import { playContest, type HostOptions } from './contestants.ts';
import { contestOf, loadField } from './field.ts';
import { kindOf } from './kinds.ts';
import { formatResult } from './results.ts';
import type { Batch } from './scheduler.ts';
import type { AnyPlan } from './types.ts';

/** Plays matches of a plan, and gives their lines of results.jsonl. */
export type BatchPlayer = (batch: Batch) => Promise<string[]>;

export async function openBatchPlayer(plan: AnyPlan, options?: HostOptions): Promise<BatchPlayer> {
  const order = kindOf(plan).order(plan);
  const field = await loadField(plan, options);
  return async ({ from, count }) => {
    const lines: string[] = [];
    for (let index = from; index < from + count; index++) {
      const pairing = order.pairingAt(index);
      const observer = field.stage.observe?.(index);
      const result = await playContest(contestOf(field, pairing), observer);
      lines.push(formatResult(index, pairing, result, observer?.finish(result.outcome)));
    }
    return lines;
  };
}
