import type { RunState } from '../../serve/protocol.ts';
import type { Season, SeasonView } from '../../season/types.ts';
import { counted } from '../text/wording.ts';

export function stateOf({ season, isRunning }: SeasonView): RunState {
  if (season === null) return 'failed';
  return season.next !== null ? 'finished' : isRunning ? 'running' : 'interrupted';
}

export function titleOf({ id, season }: SeasonView): string {
  return season === null ? id : `Season ${season.number}`;
}

export function describeSeason({ members, configs, arenas }: Season): string {
  const meetings = counted(2 * configs.length * arenas, 'match', 'matches');
  return `${counted(members.length, 'bot')} · ${meetings} for each pair, on ${counted(configs.length, 'map class', 'map classes')}`;
}
