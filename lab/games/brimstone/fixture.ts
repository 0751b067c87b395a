// A fixture is a battle written out: an arena, a seed, and both sides' commands in the order of their turns.
import { z } from 'zod';
import { parseCommand } from '../../../sim/brimstone/command.ts';
import { parseConfig } from '../../../sim/brimstone/config.ts';
import { parseArena } from '../../../sim/brimstone/data/arena.ts';
import { nameSchema, versionSchema } from '../../../sim/brimstone/data/card-set.ts';
import { SET } from '../../../sim/brimstone/data/shipped.generated.ts';
import { brimstone } from '../../../sim/brimstone/game.ts';
import { InputError, within } from '../../../sim/core/errors.ts';
import { hashState } from '../../../sim/core/hash.ts';
import type { Replay } from '../../../sim/core/replay/format.ts';
import { Recorder } from '../../../sim/core/replay/record.ts';
import { parseWith } from '../../../sim/core/schema.ts';

const fixtureSchema = z.strictObject({
  format: z.literal('brimstone-fixture'),
  version: versionSchema,
  name: nameSchema,
  seed: z.union([z.string(), z.int()], 'it must be text or a whole number.'),
  arena: z.unknown(),
  knobs: z.record(z.string(), z.unknown()).optional(),
  commands: z.array(z.string()),
});

/** Plays a fixture into an ordinary replay, which may stop before the battle does. */
export function playFixture(raw: unknown): { name: string; replay: Replay } {
  const { name, seed, arena, knobs, commands } = parseWith(fixtureSchema, raw);
  const map = within('arena', () => parseArena(arena, SET));
  const config = parseConfig({ seats: 2, map, knobs });
  const battle = brimstone.start(config, String(seed));
  const recorder = new Recorder(brimstone, config, String(seed), ['bottom', 'top']);
  recorder.onStart(battle);
  commands.forEach((text, at) =>
    within(`commands[${at}]`, () => {
      if (battle.ending !== null) throw new InputError('the battle is already over.');
      const actions = [0, 1].map((seat) => (seat === battle.seat ? parseCommand(text) : null));
      brimstone.step(battle, actions);
      recorder.onStep(battle, actions);
    }),
  );
  const ending = { hash: hashState(brimstone, battle), outcome: brimstone.outcome(battle), faults: [] };
  return { name, replay: recorder.toReplay(ending) };
}
