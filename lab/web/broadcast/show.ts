import type { Broadcast } from '../../../app/boards/core/broadcast.ts';
import { InputError } from '../../../sim/core/errors.ts';
import { Viewing } from '../match/viewing.ts';
import { loadSource } from '../open/sources.ts';
import { findSwings, type Swing } from './swings.ts';

/** A replay made ready for an audience. */
export interface Show {
  readonly source: string;
  readonly viewing: Viewing;
  readonly broadcast: Broadcast;
  /** The length of its timeline in steps, which is no shorter than the match. */
  readonly longest: number;
  /** By step, from 0. */
  readonly leads: readonly number[];
  readonly swings: readonly Swing[];
  readonly damage: string | undefined;
}

export function broadcastHref(source: string): string {
  return `/watch?${new URLSearchParams({ source })}`;
}

export async function openShow(source: string): Promise<Show> {
  const { game, replay, damage } = await loadSource(source);
  const viewing = await Viewing.open(replay);
  const { board, timeline, script, steps } = viewing;
  const { broadcast } = board;
  if (broadcast === undefined) {
    viewing.dispose();
    throw new InputError(`${game.title} has no broadcast view. Open this replay from Replays.`);
  }
  const leads = Array.from({ length: steps + 1 }, (_, step) =>
    broadcast.lead(script.configAfter(step - 1), timeline.frameAt(step)),
  );
  const longest = Math.max(steps, broadcast.longest(viewing.config));
  return { source, viewing, broadcast, longest, leads, swings: findSwings(leads), damage };
}
