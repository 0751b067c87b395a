import { workerData } from 'piscina';
import { openBatchPlayer } from './batch.ts';
import type { AnyPlan } from './types.ts';

export interface WorkerData {
  readonly plan: AnyPlan;
  readonly botTimeoutMs?: number;
}

const { plan, botTimeoutMs } = workerData as WorkerData;

export default await openBatchPlayer(plan, { botTimeoutMs });
