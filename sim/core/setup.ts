import { z } from 'zod';
import { unknownName } from './names.ts';
import { isRecord, parseWith } from './schema.ts';

/** A `Setup` whose shape is checked. The map and the knobs are still the game's to judge. */
export interface PlainSetup {
  readonly seats: number;
  readonly maxSteps: number | null;
  readonly map?: unknown;
  readonly knobs: Readonly<Record<string, unknown>>;
}

/** For a game of one round and a fixed number of seats. Gives the parser that its `parseConfig` starts with. */
export function setupParser(title: string, seats: number): (raw: unknown) => PlainSetup {
  const schema = z.strictObject({
    seats: z.literal(seats, seats === 1 ? `${title} is played alone.` : `${title} seats ${seats} players.`),
    rounds: z.literal(1, `a match of ${title} is one round.`).optional(),
    maxSteps: z.int().min(1).nullable().default(null),
    map: z.unknown().optional(),
    knobs: z.record(z.string(), z.unknown()).default({}),
  });
  return (raw) => parseWith(schema, raw);
}

/** For a game whose maps are no more than names. */
export function namedMap(names: readonly string[], chosen: unknown = names[0]): { readonly name: string } {
  const name = String(isRecord(chosen) ? chosen.name : chosen);
  if (!names.includes(name)) throw unknownName('map', name, names);
  return { name };
}
