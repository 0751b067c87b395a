// A card's words are made from its numbers, so they cannot fall behind an edit.
import type { Passive } from '../../../sim/brimstone/data/card-set.ts';
import { Stat, type Blueprint, type Rules } from '../../../sim/brimstone/rules.ts';

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
const ticks = (amount: number): string => `${amount} ${amount === 1 ? 'tick' : 'ticks'}`;

const EFFECTS: Readonly<Record<Passive['stat'], (amount: number) => string>> = {
  move: (amount) => `${signed(amount)} move`,
  delay: (amount) => `turns come ${ticks(Math.abs(amount))} ${amount < 0 ? 'sooner' : 'later'}`,
  damage: (amount) => `${signed(amount)} damage`,
  range: (amount) => `${signed(amount)} range`,
  aim: (amount) => `${signed(5 * amount)}% to hit`,
  dodge: (amount) => `${Math.abs(5 * amount)}% ${amount < 0 ? 'easier' : 'harder'} to hit`,
  armour: (amount) => `${amount} less damage from each hit`,
  thorns: (amount) => `${amount} damage to adjacent attackers`,
  leech: (amount) => `hits restore ${amount} HP`,
  regen: (amount) => `${signed(amount)} HP after each turn`,
  burn: (amount) => `hits burn for ${amount}, then 1 less each turn`,
  chill: (amount) => `hits delay by ${ticks(amount)}`,
  shove: (amount) => `hits push back ${amount}`,
  burst: (amount) => `on defeat, ${amount} damage to adjacent enemies`,
  haste: (amount) => `first turn ${ticks(amount)} sooner`,
};

const CONDITIONS: Readonly<Record<Passive['when'], string>> = {
  always: '',
  moved: ' after moving',
  still: ' without moving',
  wounded: ' at half HP or less',
  finishing: ' to the wounded',
  siege: ' to heroes and obstacles',
  flanking: ' if an ally is beside the target',
};

/**
 * Such as "Guard (adjacent allies): 2 less damage from each hit." An altar or a charm goes by its own name, and `side`
 * is what to call those whom it serves.
 */
export function describePassives({ modifiers, name, role }: Blueprint, side = 'all allies'): string {
  const sentences = modifiers.map(({ passive, amount }) => {
    const whom = { self: '', neighbours: ' (adjacent allies)', side: ` (${side})` }[passive.who];
    const title = role === 'terrain' || role === 'charm' ? name : passive.name;
    return `${title}${whom}: ${EFFECTS[passive.stat](amount)}${CONDITIONS[passive.when]}.`;
  });
  return sentences.join(' ');
}

/** Of a unit or a turret. `stats` are its numbers on the board, where they differ from the card's. */
export function describeStats(blueprint: Blueprint, stats = blueprint.stats): string {
  const { shape, isMelee, jumps, role } = blueprint;
  const range = stats[Stat.range];
  return [
    `${stats[Stat.damage]} ${{ single: 'damage', cone: 'in a cone', chain: `chains to ${jumps + 1}` }[shape]}`,
    isMelee ? (range === 1 ? 'melee' : `reach ${range}`) : `range ${range}`,
    ...(role === 'unit' ? [`move ${stats[Stat.move]}`] : []),
    `delay ${stats[Stat.delay]}`,
    ...(['aim', 'dodge'] as const).flatMap((name) =>
      stats[Stat[name]] === 0 ? [] : `${name} ${signed(stats[Stat[name]])}`,
    ),
  ].join(' · ');
}

/** The items of a hero, a sentence each. */
export function describeItems(rules: Rules, ids: readonly string[]): string {
  const items = ids.map((id) => rules.byId.get(id)!);
  return items
    .map((item) => (item.role === 'charm' ? describePassives(item) : `${item.name} (turret): ${describeStats(item)}.`))
    .join(' ');
}
