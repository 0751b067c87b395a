import type { BoardStatus } from '../../../app/boards/core/board.ts';
import type { FieldChange } from '../../../sim/core/replay/diff.ts';
import type { Outcome } from '../../../sim/core/game.ts';

const SHOWN_DECIMALS = 4;
const CAUSE_NAMES = new Map([
  ['seed', 'Seed'],
  ['map', 'Map'],
  ['seats', 'Seats'],
  ['rounds', 'Rounds'],
  ['rulesVersion', 'Rules version'],
]);

/** A cause's path in words, such as "Input of seat 1" for `inputs[1]`. */
export function nameCause(path: string): string {
  return CAUSE_NAMES.get(path) ?? path.replace(/^inputs\[(\d+)\]$/, 'Input of seat $1').replace(/^knobs\./, 'Knob ');
}

/** Both values, rounded unless that would make them look alike. */
export function formatValues({ left, right }: FieldChange): string[] {
  const rounded = [left, right].map((value) =>
    typeof value === 'number' ? String(Number(value.toFixed(SHOWN_DECIMALS))) : (value ?? '–'),
  );
  return rounded[0] === rounded[1] ? [left, right].map((value) => JSON.stringify(value)) : rounded;
}

/** How a match stands at its last step, such as "hard wins 2–1". */
export function describeOutcome(outcome: Outcome | undefined, names: readonly string[]): string {
  if (outcome === undefined) return 'Unfinished';
  const { winner, rounds } = outcome;
  if (winner === null) return 'Drawn';
  if (rounds.length <= 1) return `${names[winner]} wins`;
  const [most, next, ...rest] = names
    .map((_, seat) => rounds.filter((round) => round.winner === seat).length)
    .sort((one, other) => other - one);
  return `${names[winner]} wins ${[most, next ?? 0, ...rest.filter((won) => won > 0)].join('–')}`;
}

/** What to say over a board in the middle of a match. */
export function newsOf({ stage, alert, result }: BoardStatus, names: readonly string[]): string | null {
  if (result === null) return alert;
  return `${result.winner === null ? 'Nobody' : names[result.winner]} wins ${stage.toLowerCase()}`;
}
