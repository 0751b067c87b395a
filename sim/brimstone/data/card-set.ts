// The one schema of cards, abilities, passives, items, heroes and terrain.
import { z } from 'zod';
import { InputError, quote, within } from '../../core/errors.ts';
import { unknownName } from '../../core/names.ts';
import { parseWith } from '../../core/schema.ts';
import { lookSchema } from './looks.ts';

export const SET_FORMAT = 'brimstone-cards';
export const LOADOUT_CARDS = 7;
export const MAX_ITEMS = 3;
const MAX_ENTRIES = 60;

/** Each number that an entry may have: its least and greatest value, and what it means. */
export const NUMBERS = {
  hp: [1, 999, 'hit points'],
  move: [0, 8, 'tiles of a move'],
  delay: [1, 99, 'ticks between its turns'],
  damage: [0, 99, 'damage of a hit'],
  range: [1, 6, 'range in tiles'],
  aim: [-20, 20, 'added to its d20'],
  dodge: [-20, 20, 'added to what a d20 needs against it'],
  jumps: [0, 9, 'enemies that the chain goes on to'],
  falloff: [0, 99, 'damage lost in each jump'],
} as const;
export const AMOUNT = [-20, 99] as const;

// prettier-ignore
export const STATS = [
  'move', 'delay', 'damage', 'range', 'aim', 'dodge',
  'armour', 'thorns', 'leech', 'regen', 'burn', 'chill', 'shove', 'burst', 'haste',
] as const;
export const CONDITIONS = ['always', 'moved', 'still', 'wounded', 'finishing', 'siege', 'flanking'] as const;

function whole(min: number, max: number): z.ZodInt {
  const range = `it must be a whole number from ${min} to ${max}.`;
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : range) })
    .min(min, range)
    .max(max, range);
}

export const numberSchema = (name: keyof typeof NUMBERS): z.ZodInt => whole(NUMBERS[name][0], NUMBERS[name][1]);
export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,31}$/, 'an id is up to 32 small letters, digits and hyphens, and starts with a letter.');
export const nameSchema = z.string().regex(/^\P{Cc}{1,32}$/u, 'a name is 1 to 32 characters on one line.');
export const versionSchema = z.literal(1, 'it must be the number 1, the version that this Fizzlab reads.');

const named = { id: idSchema, name: nameSchema };
/** The amount of each passive, by its id. */
const passives = z.record(idSchema, whole(...AMOUNT)).default({});

const abilitySchema = z.discriminatedUnion('shape', [
  z.strictObject({ ...named, shape: z.enum(['single', 'cone']), melee: z.boolean() }),
  z.strictObject({
    ...named,
    shape: z.literal('chain'),
    melee: z.boolean(),
    jumps: numberSchema('jumps'),
    falloff: numberSchema('falloff'),
  }),
]);

const passiveSchema = z
  .strictObject({
    ...named,
    stat: z.enum(STATS),
    who: z.enum(['self', 'neighbours', 'side']).default('self'),
    when: z.enum(CONDITIONS).default('always'),
  })
  .refine(({ stat, when }) => when === 'always' || stat === 'damage' || stat === 'aim', {
    message: 'only damage and aim can have a "when".',
  })
  .refine(({ id }) => !Object.hasOwn(NUMBERS, id), { message: "its id is that of a card's own number." });

const fighter = {
  ...named,
  hp: numberSchema('hp'),
  delay: numberSchema('delay'),
  ability: idSchema,
  damage: numberSchema('damage'),
  range: numberSchema('range'),
  aim: numberSchema('aim').default(0),
  dodge: numberSchema('dodge').default(0),
  passives,
  look: lookSchema,
};

const cardSchema = z.strictObject({ ...fighter, move: numberSchema('move') });
const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...fighter, kind: z.literal('turret') }),
  z.strictObject({ ...named, kind: z.literal('charm'), passives }),
]);
const heroSchema = z.strictObject({
  ...named,
  hp: numberSchema('hp'),
  items: z.array(idSchema).max(MAX_ITEMS, `a hero carries at most ${MAX_ITEMS}.`),
  look: lookSchema,
});
/** Without hit points it cannot be destroyed. With passives it is an altar. */
const terrainSchema = z.strictObject({ ...named, hp: numberSchema('hp').optional(), passives, look: lookSchema });

const listOf = <Entry extends z.ZodType>(entry: Entry, least = 0): z.ZodArray<Entry> =>
  z.array(entry).min(least, `a set has at least ${least}.`).max(MAX_ENTRIES, `a set has at most ${MAX_ENTRIES}.`);

const setSchema = z.strictObject({
  format: z.literal(SET_FORMAT),
  version: versionSchema,
  abilities: listOf(abilitySchema),
  passives: listOf(passiveSchema),
  cards: listOf(cardSchema, LOADOUT_CARDS),
  items: listOf(itemSchema),
  heroes: listOf(heroSchema, 1),
  terrain: listOf(terrainSchema),
});

export type CardSet = z.infer<typeof setSchema>;
export type Passive = CardSet['passives'][number];
export type Entry = CardSet['cards' | 'items' | 'heroes' | 'terrain'][number];

/** All that can be in a battle. A saved state names each by its place in this list. */
export const entriesOf = (set: CardSet): Entry[] => [...set.cards, ...set.items, ...set.heroes, ...set.terrain];

export function findById<Of extends { id: string }>(kind: string, list: readonly Of[], id: string): Of {
  const found = list.find((one) => one.id === id);
  if (found !== undefined) return found;
  const ids = list.map((one) => one.id);
  throw unknownName(kind, id, ids);
}

export function refuseRepeats(values: readonly string[], noun: string): void {
  const repeated = values.find((value, at) => values.indexOf(value) < at);
  if (repeated !== undefined) throw new InputError(`the ${noun} ${quote(repeated)} is given twice.`);
}

export function parseCardSet(raw: unknown): CardSet {
  const set = parseWith(setSchema, raw);
  for (const list of [[...entriesOf(set), ...set.abilities], set.passives]) {
    const ids = list.map(({ id }) => id);
    refuseRepeats(ids, 'id');
  }
  for (const entry of entriesOf(set)) within(entry.id, () => checkReferences(set, entry));
  return set;
}

function checkReferences(set: CardSet, entry: Entry): void {
  if ('ability' in entry) findById('ability', set.abilities, entry.ability);
  if ('items' in entry) return entry.items.forEach((id) => findById('item', set.items, id));
  for (const id of Object.keys(entry.passives)) {
    const { who } = findById('passive', set.passives, id);
    const isMisplaced = 'look' in entry ? who === 'self' && !('ability' in entry) : who !== 'side';
    if (isMisplaced)
      throw new InputError(`the passive ${quote(id)} would reach nobody from here. Give it "who": "side".`);
  }
}
