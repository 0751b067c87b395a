// Where a battle is fought, by whom, and with what cards: a match's map.
import { z } from 'zod';
import { InputError, within } from '../../core/errors.ts';
import { parseLooseJson } from '../../core/loose-json.ts';
import { parseWith } from '../../core/schema.ts';
import { isOnGrid } from '../grid.ts';
import { findById, idSchema, LOADOUT_CARDS, MAX_ITEMS, nameSchema, numberSchema } from './card-set.ts';
import { parseCardSet, refuseRepeats, versionSchema, type CardSet } from './card-set.ts';

export const MAX_FILE_LENGTH = 64 * 1024;

/** What is left out is drawn from the seed, or is the hero's own. */
const sideSchema = z.strictObject({
  hero: idSchema.optional(),
  hp: numberSchema('hp').optional(),
  items: z.array(idSchema).max(MAX_ITEMS, `a hero carries at most ${MAX_ITEMS}.`).optional(),
  cards: z.array(idSchema).length(LOADOUT_CARDS, `a loadout has ${LOADOUT_CARDS} cards.`).optional(),
  /** The cards are drawn as listed, and not shuffled. */
  stacked: z.boolean().optional(),
});

const arenaSchema = z.strictObject({
  format: z.literal('brimstone-arena'),
  version: versionSchema,
  name: nameSchema,
  obstacles: z.array(
    z.strictObject({
      at: z.tuple([z.int(), z.int()]).refine(([x, y]) => isOnGrid(x, y), 'x runs from 0 to 3, and y from 0 to 5.'),
      terrain: idSchema,
      /** Left out: it serves both sides, and both may attack it. */
      seat: z.literal([0, 1]).optional(),
    }),
  ),
  sides: z.tuple([sideSchema, sideSchema]).default([{}, {}]),
  set: z.unknown().optional(),
});

type SideSetup = z.infer<typeof sideSchema>;
export type Arena = Omit<z.infer<typeof arenaSchema>, 'set'> & { readonly set: CardSet };

/** An arena without a card set of its own takes `usualSet`. */
export function parseArena(raw: unknown, usualSet: CardSet): Arena {
  const { set: ownSet = usualSet, ...arena } = parseWith(arenaSchema, raw);
  const set = ownSet === usualSet ? usualSet : within('set', () => parseCardSet(ownSet));
  const tiles = arena.obstacles.map(({ at }) => at.join());
  within('obstacles', () => {
    refuseRepeats(tiles, 'tile');
    for (const { terrain } of arena.obstacles) findById('terrain', set.terrain, terrain);
  });
  arena.sides.forEach((side, seat) => within(`sides[${seat}]`, () => checkSide(side, set)));
  return { ...arena, set };
}

function checkSide({ hero, items = [], cards = [] }: SideSetup, set: CardSet): void {
  if (hero !== undefined) findById('hero', set.heroes, hero);
  for (const id of items) findById('item', set.items, id);
  for (const id of cards) findById('card', set.cards, id);
  refuseRepeats(cards, 'card');
}

/** Reads any of Brimstone's files, as people save them. */
export function parseFile<T>(text: string, source: string, parse: (raw: unknown) => T): T {
  if (text.length > MAX_FILE_LENGTH) throw new InputError(`${source}: it has more than ${MAX_FILE_LENGTH / 1024} KB.`);
  const raw = parseLooseJson(text, source);
  return within(source, () => parse(raw));
}
