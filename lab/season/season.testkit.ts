import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fizzlab, ROOT } from '../cli/cli.testkit.ts';
import { writeFiles } from '../runs/outside/outside.testkit.ts';

export const STARTER = readFileSync(join(ROOT, 'fixtures/scrapline/starters/bot.ts'), 'utf8');
/** It outmines the Doorman, which in matches this short is enough. */
export const GREEDY = STARTER.replace('MINERS = 2', 'MINERS = 6');
export const SHORT = ['--map', 'standard', '--arenas', '1', '--workers', '1', '--bot-timeout', '20000'];

const UPPER = 'balanced heavy raider kiter ram repair relay ghost idle random'.split(' ');
const LOWER = 'turtle rush miner swarm'.split(' ');

/** Plays a first season of these bots in `runs`/first, and gives the command that did it. */
export function firstSeason(runs, files) {
  const bots = join(runs, '..', 'bots');
  writeFiles(files, bots);
  const args = ['scrapline', 'season', bots, ...SHORT, '--set', 'ticks=70', '--out', join(runs, 'first')];
  return { bots, args, played: fizzlab(...args, '--json') };
}

/** Plays the season after that in `runs`/second, as if the first had ended with two divisions of built-in bots. */
export function secondSeason(runs, bots) {
  const file = join(runs, 'first', 'season.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), next: [UPPER, LOWER] }));
  const house = ['--house', [...UPPER, ...LOWER].join()];
  const seasons = ['--after', join(runs, 'first'), '--out', join(runs, 'second')];
  return fizzlab('scrapline', 'season', bots, ...house, ...SHORT.slice(2), ...seasons, '--set', 'trickle=2', '--json');
}
