import { idle, type Bot } from '../core/bot.ts';
import { random } from './random.ts';

export const bots: readonly Bot[] = [idle, random];

export const tiers: readonly string[] = ['idle', 'random'];
