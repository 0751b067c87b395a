import { InputError } from '../errors.ts';
import type { Fields } from '../game.ts';
import type { Script } from './script.ts';

/** A value that differs. Null where one side has no such value. */
export interface FieldChange {
  readonly name: string;
  readonly left: number | string | null;
  readonly right: number | string | null;
}

export interface Difference {
  /** The first step after which the states differ; 0 if they start apart. */
  readonly step: number;
  readonly fields: readonly FieldChange[];
  /** What may have caused it: the seed, config and knobs in force, and that step's inputs, where they differ. */
  readonly causes: readonly FieldChange[];
}

export function diffFields(left: Fields, right: Fields): FieldChange[] {
  const changes: FieldChange[] = [];
  for (const name in left)
    if (left[name] !== right[name]) changes.push({ name, left: left[name], right: right[name] ?? null });
  for (const name in right) if (!(name in left)) changes.push({ name, left: null, right: right[name] });
  return changes;
}

/** Plays both, and gives where their states first part. Inputs that change nothing are no difference. */
export function diffScripts(left: Script, right: Script): Difference | undefined {
  if (left.game.id !== right.game.id) {
    throw new InputError(`one is a replay of ${left.game.title} and the other of ${right.game.title}.`);
  }
  const sides = [left, right].map((script) => ({ script, state: script.start() }));
  const lastStep = Math.min(left.steps, right.steps);
  try {
    for (let step = 0; step <= lastStep; step++) {
      if (step > 0) for (const side of sides) side.state = side.script.play(side.state, step);
      const [leftBytes, rightBytes] = sides.map(({ script, state }) => script.game.save(state));
      if (areEqual(leftBytes, rightBytes)) continue;
      // Two versions of the rules may save one position as different bytes.
      const [leftFields, rightFields] = sides.map(({ script, state }) => script.game.fields(state));
      const fields = diffFields(leftFields, rightFields);
      if (fields.length > 0) return { step, fields, causes: diffFields(inputsOf(left, step), inputsOf(right, step)) };
    }
    if (left.steps === right.steps) return undefined;
    return { step: lastStep + 1, fields: [{ name: 'steps', left: left.steps, right: right.steps }], causes: [] };
  } finally {
    for (const { script, state } of sides) script.game.dispose?.(state);
  }
}

function areEqual(left: Uint8Array, right: Uint8Array): boolean {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return at === left.length && at === right.length;
}

function inputsOf(script: Script, step: number): Fields {
  const { game, replay } = script;
  const { knobs, map, ...rest } = script.configAfter(step - 1);
  const inputs: Fields = { seed: replay.seed, rulesVersion: replay.rulesVersion, map: map.name };
  for (const [name, value] of Object.entries(rest))
    inputs[name] = typeof value === 'number' ? value : JSON.stringify(value);
  for (const [name, value] of Object.entries(knobs)) inputs[`knobs.${name}`] = value;
  script.actionsOf(step).forEach((action, seat) => {
    if (action !== null) inputs[`inputs[${seat}]`] = game.actions.format(action);
  });
  return inputs;
}

const MAX_LISTED_FIELDS = 12;

/** A line for each, such as "cans[1].burstStep: 42 → 43". */
export function formatChanges(changes: readonly FieldChange[]): string[] {
  const lines = changes
    .slice(0, MAX_LISTED_FIELDS)
    .map(({ name, left, right }) => `${name}: ${left ?? 'none'} → ${right ?? 'none'}`);
  return changes.length > lines.length ? [...lines, `and ${changes.length - lines.length} more`] : lines;
}
