import type { Player } from '../../sim/core/match.ts';
import type { Random } from '../../sim/core/random.ts';

/** A built-in bot. It gets views and a generator of its own, never the state or the seed. */
export interface Bot<View = unknown, Action = unknown> {
  readonly name: string;
  /** Goes up whenever it would play some match differently, so that a run never mixes two versions. */
  readonly version: number;
  readonly about: string;
  /** About how many milliseconds a step takes, for a bot that is far slower than a tier. */
  readonly stepMs?: number;
  /** Makes a player for one match. Whatever it remembers must live in that player. */
  create(random: Random): Player<View, Action>;
}

export const idle: Bot<unknown, never> = {
  name: 'idle',
  version: 1,
  about: 'Does nothing.',
  create: () => ({ act: () => null }),
};
