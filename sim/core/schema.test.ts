import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseWith } from './schema.ts';

const schema = z.strictObject({ players: z.array(z.object({ at: z.int(), name: z.string().optional() })) });

it.each([
  [{ players: [{ at: 'n/a' }] }, 'players[0].at: expected a number, not "n/a"'],
  [{ players: [{ at: 1.5 }] }, 'players[0].at: expected a whole number, not 1.5'],
  [{ players: [{ at: 1, name: null }] }, 'players[0].name: expected text, not null'],
  [{ players: {} }, 'players: expected a list, not an object'],
  [{ players: [{}] }, 'players[0].at: this is missing'],
  [{ player: [] }, 'unknown key "player"'],
])('names the place, what belongs there and what was found: %j', (raw, message) => {
  expect(() => parseWith(schema, raw)).toThrow(message);
});
