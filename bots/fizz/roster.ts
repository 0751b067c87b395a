import { idle, type Bot } from '../core/bot.ts';
import { random } from './random.ts';
import { SEARCHERS } from './searchers.ts';
import { TIERS } from './tiers.ts';

export const bots: readonly Bot[] = [...TIERS, ...SEARCHERS, idle, random];

export const onDemand = new Map<string, () => Promise<Bot>>([
  ['neural', async () => (await import('./learning/neural.ts')).neural],
]);

export const tiers: readonly string[] = TIERS.map(({ name }) => name);
