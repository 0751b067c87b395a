import type { InputSign } from '../../../app/boards/core/board.ts';
import type { Viewing } from '../match/viewing.ts';

/** One action, held from step `first` through step `last`. */
export interface Press {
  readonly first: number;
  readonly last: number;
  /** In the game's notation. */
  readonly action: string;
  readonly sign: InputSign;
}

/** The action that a seat gave for a step, in the game's notation; null if it gave none. */
export function actionAt({ script }: Viewing, seat: number, step: number): string | null {
  const action = script.lanes[seat][step - 1] ?? null;
  return action === null ? null : script.game.actions.format(action);
}

/** A seat's inputs within these steps, leaving out those that do nothing. */
export function pressesOf(viewing: Viewing, seat: number, from: number, to: number): Press[] {
  const presses: Press[] = [];
  for (let first = from, last = from; first <= to; first = ++last) {
    const action = actionAt(viewing, seat, first);
    while (last < to && actionAt(viewing, seat, last + 1) === action) last++;
    if (action === null) continue;
    const sign = viewing.board.signOf(action);
    if (sign.text !== '') presses.push({ first, last, action, sign });
  }
  return presses;
}

/** An overview is no wider than this many pixels, so shorter rests than its share of the match would not be seen. */
const OVERVIEW_COLUMNS = 800;

/** Where a seat was pressing anything, as an SVG path along y = 0 with x in steps. */
export function activityPath(viewing: Viewing, seat: number): string {
  const spans: [number, number][] = [];
  for (const { first, last } of pressesOf(viewing, seat, 1, viewing.steps)) {
    const before = spans.at(-1);
    if (before !== undefined && first - 1 - before[1] <= viewing.steps / OVERVIEW_COLUMNS) before[1] = last;
    else spans.push([first - 1, last]);
  }
  return spans.map(([from, to]) => `M${from} 0H${to}`).join('');
}
