import { workerData } from 'piscina';
import { playBots } from '../../bots/core/play.ts';
import { loadField, matchOf } from './field.ts';
import { PlanOrder } from './order.ts';
import { formatResult } from './results.ts';
import type { Batch } from './scheduler.ts';
import type { Plan } from './types.ts';

const plan = workerData as Plan;
const order = new PlanOrder(plan);
const field = await loadField(plan);

/** Plays matches of the plan on a worker thread, and gives their lines of results.jsonl. */
export default function playBatch({ from, count }: Batch): string[] {
  return Array.from({ length: count }, (_, at) => {
    const pairing = order.pairingAt(from + at);
    return formatResult(from + at, pairing, playBots(matchOf(field, pairing)));
  });
}
