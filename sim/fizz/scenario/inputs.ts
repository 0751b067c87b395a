import { InputError, quote } from '../../core/errors.ts';
import { Button, fizzActions, type FizzAction } from '../actions.ts';

/** Reads "drop, right*8, down+kick". What lies beyond `steps` is checked and left out. */
export function parseInputs(text: string, steps: number): FizzAction[] {
  const inputs: FizzAction[] = [];
  for (const part of text.split(',')) {
    if (part.trim() === '') continue;
    const [name, repeats = '1', ...rest] = part.split(/[*×]/);
    if (rest.length > 0 || !/^\s*\d+\s*$/.test(repeats)) {
      throw new InputError(`${quote(part.trim())} must end in one whole number of repeats, as in right*5.`);
    }
    const action = fizzActions.parse(name);
    for (let left = Number(repeats); left > 0 && inputs.length < steps; left--) inputs.push(action);
  }
  return inputs;
}

/** Waits at the end are left out, since a player waits anyway. */
export function formatInputs(inputs: readonly FizzAction[]): string {
  const runs: { action: FizzAction; count: number }[] = [];
  for (const action of inputs) {
    if (runs.at(-1)?.action === action) runs[runs.length - 1].count++;
    else runs.push({ action, count: 1 });
  }
  if (runs.at(-1)?.action === Button.Wait) runs.pop();
  return runs.map(({ action, count }) => fizzActions.format(action) + (count > 1 ? `*${count}` : '')).join(', ');
}
