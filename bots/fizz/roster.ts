import { idle, type Bot } from '../core/bot.ts';
import { random } from './random.ts';
import { SEARCHERS } from './searchers.ts';
import { TIERS } from './tiers.ts';

export const bots: readonly Bot[] = [...TIERS, ...SEARCHERS, idle, random];

export const tiers: readonly string[] = TIERS.map(({ name }) => name);
