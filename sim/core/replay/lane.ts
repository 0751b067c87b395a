import { InputError, quote } from '../errors.ts';

// A lane is one seat's inputs as runs. A run is an index into the replay's `actions`, in letters (a to z, then Ba,
// Bb and so on: base 26, the last digit in lower case), and then how often it repeats unless that is once.

const LETTERS = 26;
const LOWER_A = 97;
const UPPER_A = 65;
const DIGIT_0 = 48;

export function formatLane(indexes: readonly number[]): string {
  let text = '';
  for (let start = 0, end = 0; start < indexes.length; start = end) {
    while (indexes[end] === indexes[start]) end++;
    text += formatIndex(indexes[start]) + (end - start > 1 ? String(end - start) : '');
  }
  return text;
}

function formatIndex(index: number): string {
  let text = String.fromCharCode(LOWER_A + (index % LETTERS));
  for (let rest = Math.floor(index / LETTERS); rest > 0; rest = Math.floor(rest / LETTERS)) {
    text = String.fromCharCode(UPPER_A + (rest % LETTERS)) + text;
  }
  return text;
}

/** Fills `lane` from index `from` up to `to` with `actions`. The text must hold exactly that many steps. */
export function parseLane<Action>(
  text: string,
  actions: readonly Action[],
  lane: Action[],
  from: number,
  to: number,
): void {
  let step = from;
  for (let at = 0; at < text.length;) {
    let index = 0;
    while (valueAt(text, at, UPPER_A, LETTERS) >= 0) index = index * LETTERS + valueAt(text, at++, UPPER_A, LETTERS);
    const last = valueAt(text, at, LOWER_A, LETTERS);
    index = index * LETTERS + last;
    if (last < 0 || index >= actions.length) throw new InputError(`no action is named at ${quote(text.slice(at))}`);

    let count = valueAt(text, ++at, DIGIT_0, 10) >= 0 ? 0 : 1;
    while (valueAt(text, at, DIGIT_0, 10) >= 0) count = count * 10 + valueAt(text, at++, DIGIT_0, 10);
    if (step + count > to) throw new InputError(`it holds more than its ${to - from} steps`);
    for (const action = actions[index], end = step + count; step < end; step++) lane[step] = action;
  }
  if (step < to) throw new InputError(`it holds ${step - from} steps and should hold ${to - from}`);
}

/** How far the character at `at` lies after `first`, or -1 if it is not among the `count` from there. */
function valueAt(text: string, at: number, first: number, count: number): number {
  const value = at < text.length ? text.charCodeAt(at) - first : -1;
  return value >= 0 && value < count ? value : -1;
}
