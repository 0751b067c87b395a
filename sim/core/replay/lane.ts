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

/** Gives exactly `steps` of `actions`, or throws. */
export function parseLane<Action>(text: string, steps: number, actions: readonly Action[]): Action[] {
  const lane: Action[] = [];
  const valueAt = (at: number, first: number, count: number): number => {
    const value = text.charCodeAt(at) - first;
    return value >= 0 && value < count ? value : -1;
  };
  for (let at = 0; at < text.length;) {
    let index = 0;
    while (valueAt(at, UPPER_A, LETTERS) >= 0) index = index * LETTERS + valueAt(at++, UPPER_A, LETTERS);
    const last = valueAt(at, LOWER_A, LETTERS);
    index = index * LETTERS + last;
    if (last < 0 || index >= actions.length) throw new InputError(`no action is named at ${quote(text.slice(at))}`);

    let count = valueAt(++at, DIGIT_0, 10) >= 0 ? 0 : 1;
    while (valueAt(at, DIGIT_0, 10) >= 0) count = count * 10 + valueAt(at++, DIGIT_0, 10);
    if (lane.length + count > steps) throw new InputError(`it holds more than its ${steps} steps`);
    while (count-- > 0) lane.push(actions[index]);
  }
  if (lane.length < steps) throw new InputError(`it holds ${lane.length} steps and should hold ${steps}`);
  return lane;
}
