import { idle, type Bot } from '../core/bot.ts';
import { random } from './random.ts';
import { TIERS } from './tiers.ts';

export const bots: readonly Bot[] = [...TIERS, idle, random];

export const tiers: readonly string[] = TIERS.map(({ name }) => name);
