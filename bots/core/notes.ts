import type { SeatNote } from '../../sim/core/replay/format.ts';
import type { Script } from '../../sim/core/replay/script.ts';
import type { Bot } from './bot.ts';
import { recallNotes } from './recall.ts';

/** The notes that a replay holds, as it does an outside bot's, and those that can be recalled for the other seats. */
export function completeNotes(script: Script, roster: readonly Bot[]): SeatNote[] {
  const { notes = [], players } = script.replay;
  const noted = new Set(notes.map(({ seat }) => seat));
  const recalled = noted.size < players.length ? recallNotes(script, roster) : [];
  return [...notes, ...recalled.filter(({ seat }) => !noted.has(seat))].sort((left, right) => left.step - right.step);
}
