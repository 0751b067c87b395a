import { FULL_STICK, HANDS_OFF, type Controls } from '../../sim/blockbuster/controls.ts';
import type { BlockbusterView } from '../../sim/blockbuster/state.ts';
import { STEPS_A_WIND } from '../../sim/blockbuster/winding.ts';
import { randomIndex } from '../../sim/core/random.ts';
import { idle, type Bot } from '../core/bot.ts';
import { Aimer } from './aimer.ts';

type BlockbusterBot = Bot<BlockbusterView, Controls>;

/** Nearly all of it is the physics. */
const STEP_MS = 0.6;
const HOLD_STEPS = 20;

const thrower: BlockbusterBot = {
  name: 'thrower',
  version: 1,
  about: 'Throws as the knobs heading, elevation and winds say, and never steers. For sweeps.',
  stepMs: STEP_MS,
  create: () => ({
    act: ({ session, plane, config }) => ({
      ...HANDS_OFF,
      launch: session.phase === 'wind' && plane.heldSteps < Math.max(1, config.knobs.winds * STEPS_A_WIND),
    }),
  }),
};

const aimer: BlockbusterBot = {
  name: 'aimer',
  version: 1,
  about: 'Aims through the most points, calls its shot, and steers from foot to foot.',
  stepMs: STEP_MS,
  create: () => new Aimer(),
};

const random: BlockbusterBot = {
  name: 'random',
  version: 1,
  about: 'Holds any controls for a third of a second at a time.',
  stepMs: STEP_MS,
  create(chance) {
    let controls = HANDS_OFF;
    const notches = (): number => randomIndex(chance, FULL_STICK + 1) - FULL_STICK / 2;
    return {
      act({ session }) {
        if (session.steps % HOLD_STEPS > 0) return controls;
        controls = {
          right: notches(),
          up: notches(),
          launch: chance() < 0.85,
          boost: chance() < 0.5,
          dive: chance() < 0.1,
        };
        return controls;
      },
    };
  },
};

export const bots: readonly Bot[] = [thrower, aimer, idle, random];

export const tiers: readonly string[] = [thrower.name, aimer.name];
