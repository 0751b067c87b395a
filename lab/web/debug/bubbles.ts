import type { Thing } from '../../../app/boards/core/board.ts';
import type { SeatNote } from '../../../sim/core/replay/format.ts';
import { centreOf } from './inspect.ts';

/** The height that a bubble needs, as a share of the board's. */
const ROW = 0.055;

export interface Bubble {
  readonly seat: number;
  readonly text: string;
  /** Shares of the board's width and height. */
  readonly across: number;
  readonly down: number;
}

/** Puts each note above its player or, since a bubble can be most of the board wide, in the nearest row that is free. */
export function placeBubbles(
  thoughts: readonly SeatNote[],
  things: readonly Thing[],
  size: { readonly width: number; readonly height: number },
): Bubble[] {
  const bubbles: Bubble[] = [];
  const isFree = (down: number): boolean =>
    down >= ROW / 2 && down <= 1 - ROW / 2 && bubbles.every((other) => Math.abs(other.down - down) > ROW * 0.9);
  for (const { seat, text } of thoughts) {
    const area = things.find((thing) => thing.seat === seat)?.area ?? { x: 0, y: 0, width: 0, height: 0 };
    const above = area.y / size.height - ROW * 0.75;
    const below = (area.y + area.height) / size.height + ROW * 0.75;
    const rows = thoughts.flatMap((_, further) => [above - further * ROW, below + further * ROW]);
    bubbles.push({ seat, text, across: centreOf(area)[0] / size.width, down: rows.find(isFree) ?? below });
  }
  return bubbles;
}
