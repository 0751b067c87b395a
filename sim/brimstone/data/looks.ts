// The parts that a picture is put together from. The rules only carry them, so a new card needs no new art.
import { z } from 'zod';

// prettier-ignore
const BODIES = [
  'plate', 'robe', 'leather', 'brute', 'hound', 'drake', 'wisp', 'golem', 'spider', 'toad', 'moth',
  'ballista', 'brazier', 'coil', 'pillar', 'barricade', 'altar',
] as const;
const HEADS = ['helm', 'hood', 'hat', 'horns', 'skull', 'beak', 'crown', 'mitre', 'mane'] as const;
// prettier-ignore
const HELD = [
  'sword', 'shield', 'bow', 'crossbow', 'staff', 'spear', 'axe', 'hammer', 'daggers', 'banner', 'flail', 'lantern',
  'scythe', 'bomb',
] as const;

export const lookSchema = z.strictObject({
  body: z.enum(BODIES),
  /** Only the first four bodies have a head and hands. */
  head: z.enum(HEADS).optional(),
  held: z.enum(HELD).optional(),
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, 'a colour is written #rrggbb.'),
});

export type Look = z.infer<typeof lookSchema>;
