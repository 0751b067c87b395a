// What the overlays show of one frame, beyond the frame itself.
import type { Analyst, Danger } from '../../../sim/core/analyst.ts';
import type { SeatNote } from '../../../sim/core/replay/format.ts';
import { noteAt } from '../../../sim/core/replay/notes.ts';
import type { Viewing } from '../match/viewing.ts';

/** A frame's dangers are those of the knobs that the next step is played under, which a fork may just have changed. */
export function dangersAt({ script, timeline }: Viewing, analyst: Analyst, step: number): Danger[] {
  const { game } = script;
  const state = game.load(script.configAfter(step), game.save(timeline.stateAt(step)));
  const dangers = analyst.dangers(state);
  game.dispose?.(state);
  return dangers;
}

/** What the seats that are still to act have in mind at a frame: the notes that they gave with their next actions. */
export function thoughtsAt({ script, timeline }: Viewing, notes: readonly SeatNote[], step: number): SeatNote[] {
  const state = timeline.stateAt(step);
  return script.lanes.flatMap((_, seat) => {
    const note = script.game.isActive(state, seat) ? noteAt(notes, seat, step + 1) : undefined;
    return note === undefined ? [] : [{ ...note, seat }];
  });
}
