import { designNamed } from '../../sim/scrapline/designs.ts';
import type { Orders } from '../../sim/scrapline/orders.ts';
import type { ScraplineView } from '../../sim/scrapline/state.ts';
import { idle, type Bot } from '../core/bot.ts';
import { createCommander } from './commander.ts';
import type { Doctrine } from './doctrine.ts';
import { ARCHETYPES, BALANCED, GHOST } from './doctrines.ts';
import { createPlainBot, type PlainPlan } from './plain.ts';
import { random } from './random.ts';

type ScraplineBot = Bot<ScraplineView, Orders>;

const STEP_MS = 0.006;
const TROOPER = designNamed('trooper');

function plain(name: string, about: string, plan: PlainPlan): ScraplineBot {
  return { name, version: 1, about, stepMs: STEP_MS, create: () => createPlainBot(plan) };
}

function commander(name: string, about: string, doctrine: Doctrine): ScraplineBot {
  return { name, version: 1, about, stepMs: STEP_MS, create: () => createCommander(doctrine) };
}

/** The reference bots, weakest first. */
const REFERENCES = [
  plain('starter', "The starter kit's bot: two Miners, then Troopers, and an attack with eight.", {
    miners: 2,
    fighter: TROOPER,
    attackSize: 8,
  }),
  plain('doorman', "The league's entry test: the starter with a third Miner and more patience.", {
    miners: 3,
    fighter: TROOPER,
    attackSize: 10,
  }),
  commander('balanced', 'Scouts, counters what it sees, holds the centre, and attacks with an edge.', BALANCED),
];

export const bots: readonly Bot[] = [
  ...REFERENCES,
  ...Object.entries(ARCHETYPES).map(([name, doctrine]) => commander(name, doctrine.about, doctrine)),
  commander('ghost', 'Mines its own nodes, and never meets the enemy.', GHOST),
  idle,
  random,
];

export const tiers: readonly string[] = REFERENCES.map(({ name }) => name);
