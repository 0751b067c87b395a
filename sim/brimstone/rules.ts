// A config's cards and knobs in the form that play reads. It holds no loadout, so a view may carry it.
import type { KnobValues } from '../core/knobs.ts';
import type { BrimstoneConfig } from './config.ts';
import { CONDITIONS, entriesOf, findById, STATS, type CardSet, type Entry, type Passive } from './data/card-set.ts';
import type { Look } from './data/looks.ts';
import { RULE_KNOBS, type RuleKnob } from './knobs.ts';

const numbered = <Name extends string>(names: readonly Name[], value: (at: number) => number): Record<Name, number> =>
  Object.fromEntries(names.map((name, at) => [name, value(at)])) as Record<Name, number>;

export const Stat = numbered(STATS, (at) => at);
/** Bits, of which a situation is the sum. */
export const When = numbered(CONDITIONS, (at) => 1 << at);

export interface Modifier {
  readonly passive: Passive;
  readonly amount: number;
  readonly stat: number;
  readonly when: number;
}

/** A card, an item, a hero or a terrain, with the knobs applied. */
export interface Blueprint {
  /** Its index in `Rules.blueprints`. */
  readonly kind: number;
  readonly id: string;
  readonly name: string;
  readonly role: 'unit' | 'turret' | 'charm' | 'hero' | 'terrain';
  readonly look: Look | null;
  /** 0 for what cannot be hurt. */
  readonly hp: number;
  /** By `Stat`, with its own passives that always hold. */
  readonly stats: readonly number[];
  readonly shape: 'single' | 'chain' | 'cone';
  readonly isMelee: boolean;
  readonly abilityName: string;
  readonly jumps: number;
  readonly falloff: number;
  readonly modifiers: readonly Modifier[];
  /** Those of its own that hold only in some attacks, and those that reach others. */
  readonly conditional: readonly Modifier[];
  readonly auras: readonly Modifier[];
  /** A hero's usual ones. */
  readonly items: readonly string[];
}

export interface Rules {
  readonly knobs: KnobValues<RuleKnob>;
  readonly maxSteps: number;
  /** By kind. The cards come first. */
  readonly blueprints: readonly Blueprint[];
  readonly byId: ReadonlyMap<string, Blueprint>;
  readonly cardCount: number;
}

const rulesByConfig = new WeakMap<BrimstoneConfig, Rules>();

export function rulesOf(config: BrimstoneConfig): Rules {
  const rules = rulesByConfig.get(config) ?? compileRules(config);
  rulesByConfig.set(config, rules);
  return rules;
}

function compileRules({ map: { set }, knobs, maxSteps }: BrimstoneConfig): Rules {
  const blueprints = entriesOf(set).map((entry, kind) => blueprintOf(entry, kind, set, knobs));
  return {
    knobs: Object.fromEntries(RULE_KNOBS.map(({ name }) => [name, knobs[name]])) as KnobValues<RuleKnob>,
    maxSteps: maxSteps ?? Infinity,
    blueprints,
    byId: new Map(blueprints.map((blueprint) => [blueprint.id, blueprint])),
    cardCount: set.cards.length,
  };
}

function blueprintOf(entry: Entry, kind: number, set: CardSet, knobs: KnobValues): Blueprint {
  const { id, name } = entry;
  const ability = 'ability' in entry ? findById('ability', set.abilities, entry.ability) : undefined;
  const modifiers = Object.keys('passives' in entry ? entry.passives : {}).map((key): Modifier => {
    const passive = findById('passive', set.passives, key);
    return { passive, amount: knobs[`${id}.${key}`], stat: Stat[passive.stat], when: When[passive.when] };
  });
  const values: Readonly<Record<string, unknown>> = entry;
  const stats = STATS.map((stat) => (stat in values ? knobs[`${id}.${stat}`] : 0));
  const own = modifiers.filter(({ passive }) => passive.who === 'self');
  for (const { stat, when, amount } of own) if (when === When.always) stats[stat] += amount;
  return {
    kind,
    id,
    name,
    role: 'kind' in entry ? entry.kind : 'move' in entry ? 'unit' : 'items' in entry ? 'hero' : 'terrain',
    look: 'look' in entry ? entry.look : null,
    hp: knobs[`${id}.hp`] ?? 0,
    stats,
    shape: ability?.shape ?? 'single',
    isMelee: ability?.melee ?? false,
    abilityName: ability?.name ?? '',
    jumps: knobs[`${ability?.id}.jumps`] ?? 0,
    falloff: knobs[`${ability?.id}.falloff`] ?? 0,
    modifiers,
    conditional: own.filter(({ when }) => when !== When.always),
    auras: modifiers.filter(({ passive }) => passive.who !== 'self'),
    items: 'items' in entry ? entry.items : [],
  };
}
