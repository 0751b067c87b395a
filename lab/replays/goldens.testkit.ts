import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../sim/index.ts';
import { ROOT } from '../cli/cli.testkit.ts';

export function goldensOf(gameId) {
  const folder = join(ROOT, 'replays', gameId);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => ({ name: `${gameId}/${name}`, file: join(folder, name) }));
}

export const GOLDENS = GAME_IDS.flatMap(goldensOf);
