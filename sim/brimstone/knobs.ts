import type { Knob } from '../core/knobs.ts';
import { AMOUNT, entriesOf, findById, LOADOUT_CARDS, NUMBERS, type CardSet } from './data/card-set.ts';

const RULE_ROWS = [
  ['openingHand', 3, 1, LOADOUT_CARDS, 'Cards in a hand at the start'],
  ['handCapacity', 7, 1, LOADOUT_CARDS, 'A full hand draws nothing, and takes no unit back'],
  ['unitCap', 5, 1, LOADOUT_CARDS, 'Units that a side may have on the board, turrets apart'],
  ['exchanges', 2, 0, 9, 'Exchanges that a side may make in a battle'],
  ['commanderDelay', 12, 1, 99, "Ticks between a commander's turns"],
  ['secondStart', 1, 0, 99, "The tick of the second commander's first turn"],
  ['hitNeeds', 5, 1, 21, 'What a d20 needs, before aim and dodge'],
  ['criticalDamage', 3, 0, 99, 'Added by a natural 20'],
  ['clockSeconds', 300, 1, 3600, "On each side's chess clock"],
  ['hardStopSeconds', 600, 1, 3600, 'Of the whole battle'],
  ['thinkingSeconds', 2, 0, 600, 'Charged to the clock for a command that states no time'],
  ['playingSeconds', 1, 1, 60, "What a turn adds to the battle's time, besides thinking"],
] as const;

export type RuleKnob = (typeof RULE_ROWS)[number][0];

export const RULE_KNOBS: readonly Knob<RuleKnob>[] = RULE_ROWS.map(([name, usual, min, max, meaning]) => ({
  name,
  meaning,
  default: usual,
  min,
  max,
  whole: true,
}));

const knobsBySet = new WeakMap<CardSet, readonly Knob[]>();

/** The rules' knobs, and then every number of the set, as `cinder-knight.hp`. */
export function knobsOf(set: CardSet): readonly Knob[] {
  const knobs = knobsBySet.get(set) ?? [...RULE_KNOBS, ...setKnobs(set)];
  knobsBySet.set(set, knobs);
  return knobs;
}

function setKnobs(set: CardSet): Knob[] {
  return [...entriesOf(set), ...set.abilities].flatMap((entry) => {
    const knob = (key: string, usual: number, min: number, max: number, meaning: string): Knob => ({
      name: `${entry.id}.${key}`,
      meaning: `${entry.name}: ${meaning}`,
      default: usual,
      min,
      max,
      whole: true,
    });
    const values: Readonly<Record<string, unknown>> = entry;
    const own = Object.entries(NUMBERS).flatMap(([key, [min, max, meaning]]) =>
      typeof values[key] === 'number' ? [knob(key, values[key], min, max, meaning)] : [],
    );
    const amounts = Object.entries('passives' in entry ? entry.passives : {}).map(([id, amount]) =>
      knob(id, amount, ...AMOUNT, `amount of ${findById('passive', set.passives, id).name}`),
    );
    return [...own, ...amounts];
  });
}
