import type { FizzAction } from '../../sim/fizz/actions.ts';
import type { FizzView } from '../../sim/fizz/state.ts';
import type { Bot } from '../core/bot.ts';
import { TierPlayer } from './brain.ts';
import type { Traits } from './traits.ts';

export interface Tier extends Bot<FizzView, FizzAction> {
  readonly traits: Traits;
}

/** The tiers share one brain, so a change to it is a new version of all four. */
const VERSION = 1;

function tier(name: string, about: string, traits: Traits): Tier {
  return { name, version: VERSION, about, traits, create: (random) => new TierPlayer(traits, random) };
}

/** Weakest first. */
export const TIERS: readonly Tier[] = [
  tier('easy', 'Wanders, digs and flees late.', {
    reactionSteps: 5,
    rethinkSteps: 10,
    alarmShare: 0.35,
    marginSteps: 1,
    foresight: false,
    ringSightSteps: 6,
    greed: 12,
    caution: 0,
    aggression: 0,
    hunts: false,
    schemes: false,
  }),
  tier('normal', 'Plans its escapes and collects.', {
    reactionSteps: 3,
    rethinkSteps: 20,
    alarmShare: 1,
    marginSteps: 2,
    foresight: false,
    ringSightSteps: 25,
    greed: 60,
    caution: 2,
    aggression: 3,
    hunts: false,
    schemes: false,
  }),
  tier('hard', 'Foresees chains, hunts, and runs ahead of the ring.', {
    reactionSteps: 2,
    rethinkSteps: 4,
    alarmShare: 1,
    marginSteps: 2,
    foresight: true,
    ringSightSteps: 150,
    greed: 90,
    caution: 6,
    aggression: 8,
    hunts: true,
    schemes: false,
  }),
  tier('frenzy', 'Traps, kicks, and denies pickups.', {
    reactionSteps: 1,
    rethinkSteps: 2,
    alarmShare: 1,
    marginSteps: 2,
    foresight: true,
    ringSightSteps: 150,
    greed: 110,
    caution: 6,
    aggression: 8,
    hunts: true,
    schemes: true,
  }),
];
