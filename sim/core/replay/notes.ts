import type { Note, Player } from '../match.ts';
import type { SeatNote } from './format.ts';

/** Collects what players have in mind. A note is kept only when it differs from that seat's last. */
export class Notebook {
  readonly notes: SeatNote[] = [];
  private readonly latest: string[] = [];

  /** Call after the player has acted for `step`. */
  ask(player: Player, step: number, seat: number): void {
    const note = player.note?.();
    const text = JSON.stringify(note) ?? '';
    if (note === undefined || text === this.latest[seat]) return;
    this.latest[seat] = text;
    this.notes.push({ step, seat, ...note });
  }
}

/** The note that stood when a seat chose its action for `step`. `notes` are in the order of their steps. */
export function noteAt(notes: readonly SeatNote[], seat: number, step: number): (Note & { step: number }) | undefined {
  for (let index = notes.length - 1; index >= 0; index--) {
    if (notes[index].seat === seat && notes[index].step <= step) return notes[index];
  }
  return undefined;
}
