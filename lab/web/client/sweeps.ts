import { formatQuery, sweepPath, type SweepSize } from '../../serve/protocol.ts';
import type { Choice, Focus } from '../../sweeps/report/focus.ts';
import type { PointDetail, SweepRequest, SweepResults } from '../../sweeps/types.ts';
import { call } from './api.ts';

export const startSweep = (request: SweepRequest): Promise<{ id: string }> => call('/sweeps', request);
export const sizeSweep = (request: SweepRequest): Promise<SweepSize> => call('/sweep-size', request);
/** Null until the sweep has had its turn in the queue. */
export const fetchSweep = (id: string): Promise<SweepResults | null> => call(sweepPath(id));
export const fetchFocus = (id: string, choice: Choice): Promise<Focus> =>
  call(`${sweepPath(id)}/focus${formatQuery(choice)}`);

export function fetchPointDetail(id: string, point: number, map?: number): Promise<PointDetail> {
  return call(`${sweepPath(id)}/points/${point}${formatQuery({ map })}`);
}
