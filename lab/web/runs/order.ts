import type { RunListing, RunState } from '../../serve/protocol.ts';

const FIRST: readonly RunState[] = ['running', 'queued'];

/** Live runs, then queued ones, then the rest as they came. Live ones go by id, or they would swap as each is written. */
export function orderRuns(runs: readonly RunListing[]): RunListing[] {
  const [live, queued] = FIRST.map((wanted) => runs.filter(({ state }) => state === wanted));
  live.sort((one, other) => one.id.localeCompare(other.id));
  return [...live, ...queued, ...runs.filter(({ state }) => !FIRST.includes(state))];
}
