import type { Replay } from '../../../sim/core/replay/format.ts';

const MAX_NAMES_LENGTH = 60;
const HASH_DIGITS = 6;

/** A name for a replay's files that every system takes, whatever the players are called. */
export function fileStem({ game, players, result }: Replay): string {
  const words = players.join(' vs ').match(/[\p{L}\p{N}]+/gu) ?? [];
  const names = [...words.join('-')].slice(0, MAX_NAMES_LENGTH).join('');
  return [game, names, result.hash.slice(0, HASH_DIGITS)].join('-').replace(/-+/g, '-');
}
