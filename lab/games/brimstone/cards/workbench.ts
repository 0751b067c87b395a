// A designer's edits to the cards' numbers, on the page.
import { brimstone } from '../../../../sim/brimstone/game.ts';
import { rulesOf, type Rules } from '../../../../sim/brimstone/rules.ts';
import type { Knob, KnobValues } from '../../../../sim/core/knobs.ts';

/** By knob, as typed. NaN is an empty field. */
export type Edits = KnobValues;

export const knobsOfCard = (id: string): Knob[] => brimstone.knobs.filter(({ name }) => name.startsWith(`${id}.`));

function pick(edits: Edits, isWanted: (knob: Knob, value: number) => boolean): KnobValues {
  const typed = brimstone.knobs.filter(({ name }) => Number.isFinite(edits[name]));
  return Object.fromEntries(
    typed.filter((knob) => isWanted(knob, edits[knob.name])).map(({ name }) => [name, edits[name]]),
  );
}

/** A value out of range is kept, so that the lab refuses it by name. */
export const changedKnobs = (edits: Edits): KnobValues => pick(edits, (knob, value) => value !== knob.default);

/** With the edits that are in range. */
export function rulesWith(edits: Edits): Rules {
  const knobs = pick(edits, ({ min, max }, value) => Number.isInteger(value) && value >= min && value <= max);
  return rulesOf(brimstone.parseConfig({ seats: 2, knobs }));
}
