import { z } from 'zod';
import { InputError, within } from '../../core/errors.ts';
import { parseWith } from '../../core/schema.ts';
import { parseArena, type Arena } from './arena.ts';
import { findById, idSchema, LOADOUT_CARDS, nameSchema, refuseRepeats, versionSchema } from './card-set.ts';
import type { CardSet } from './card-set.ts';

const campaignSchema = z.strictObject({
  format: z.literal('brimstone-campaign'),
  version: versionSchema,
  starter: z.array(idSchema).min(LOADOUT_CARDS, `a player starts with at least ${LOADOUT_CARDS} cards.`),
  encounters: z
    .array(
      z.strictObject({
        title: nameSchema,
        story: z.string().max(200),
        bot: z.enum(['greedy', 'search']),
        rewards: z.array(idSchema),
        arena: z.unknown(),
      }),
    )
    .min(1),
});

type Written = z.infer<typeof campaignSchema>;

/** The player takes seat 0. */
export type Encounter = Omit<Written['encounters'][number], 'arena'> & { readonly arena: Omit<Arena, 'set'> };

export interface Campaign {
  readonly starter: readonly string[];
  readonly encounters: readonly Encounter[];
}

export function parseCampaign(raw: unknown, set: CardSet): Campaign {
  const { starter, encounters } = parseWith(campaignSchema, raw);
  const cards = [...starter, ...encounters.flatMap(({ rewards }) => rewards)];
  for (const id of cards) findById('card', set.cards, id);
  refuseRepeats(cards, 'card');
  return {
    starter,
    encounters: encounters.map((encounter, at) =>
      within(`encounters[${at}].arena`, () => {
        const { set: used, ...arena } = parseArena(encounter.arena, set);
        if (used !== set) throw new InputError('an encounter plays with the shipped cards. Remove its "set".');
        if (arena.sides[1].hero === undefined) throw new InputError('sides[1].hero: this is missing');
        return { ...encounter, arena };
      }),
    ),
  };
}
