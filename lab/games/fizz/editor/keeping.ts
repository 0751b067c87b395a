// The editor's work, kept in the browser so that it outlasts a reload.
import { z } from 'zod';
import { HEIGHT, WIDTH } from '../../../../sim/fizz/grid.ts';
import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
import { DROPS } from '../../../../sim/fizz/maps/header.ts';
import { GLYPHS } from '../../../../sim/fizz/maps/map.ts';
import { PACKS } from '../../../../sim/fizz/maps/shipped.generated.ts';
import { SYMMETRIES } from '../../../../sim/fizz/maps/symmetry.ts';
import { MAX_MAP_BYTES } from '../../../../sim/fizz/maps/text.ts';
import type { Trial } from './fairness.ts';
import type { History } from './history.ts';

export const WORK_KEY = 'fizz-map-draft';
const VERSION = 1;
/** For undo, and again for redo. A browser stores about five million. */
const MAX_KEPT_CHARACTERS = 250_000;

export interface Work {
  readonly history: History<MapDraft>;
  readonly trial?: Trial;
}

const draftSchema = z.object({
  name: z.string(),
  tags: z.string(),
  dropWeights: z.array(z.string()).length(DROPS.length),
  pack: z.enum(PACKS.map(({ id }) => id)),
  players: z.int(),
  symmetry: z.enum(SYMMETRIES),
  grid: z.array(z.string().regex(new RegExp(`^[${GLYPHS}]{${WIDTH}}$`))).length(HEIGHT),
  original: z.string().max(MAX_MAP_BYTES),
});

const workSchema = z.object({
  version: z.literal(VERSION),
  history: z.object({ past: z.array(draftSchema), present: draftSchema, future: z.array(draftSchema) }),
  trial: z.object({ id: z.string(), play: z.string(), matches: z.int() }).optional(),
});

export function recallWork(): Work | undefined {
  try {
    return workSchema.parse(JSON.parse(localStorage.getItem(WORK_KEY) ?? ''));
  } catch {
    return undefined;
  }
}

/** False if the browser's storage is off or full. */
export function keepWork({ history: { past, present, future }, trial }: Work): boolean {
  const history = { past: nearest(past.toReversed()).reverse(), present, future: nearest(future) };
  try {
    localStorage.setItem(WORK_KEY, JSON.stringify({ version: VERSION, history, trial }));
    return true;
  } catch {
    return false;
  }
}

function nearest(drafts: readonly MapDraft[]): MapDraft[] {
  let room = MAX_KEPT_CHARACTERS;
  const firstLeftOut = drafts.findIndex((draft) => (room -= JSON.stringify(draft).length) < 0);
  return drafts.slice(0, firstLeftOut < 0 ? undefined : firstLeftOut);
}
