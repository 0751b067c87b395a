import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { findPython3, moduleBot, PATIENT_MS } from '../../runs/outside/outside.testkit.ts';
import { STARTER } from '../../season/season.testkit.ts';

const match = (bots, ...more) =>
  fizzlab(
    'match',
    '--game',
    'scrapline',
    '--bots',
    bots.join(),
    '--bot-timeout',
    `${PATIENT_MS}`,
    '--json',
    ...more,
  ).json();

describe.each([
  ['TypeScript', 'bot.ts', false],
  ['Python', 'bot.py', !findPython3()],
])('the %s starter', (_, file, isMissing) => {
  it.skipIf(isMissing)('plays as the built-in one does, from either side', () => {
    const { bot } = fizzlab('new-bot', '--game', 'scrapline', join(scratchFolder(), file), '--json').json();
    for (const [bots, map] of [
      [[bot, 'doorman'], 'lean'],
      [['rush', bot], 'choked'],
    ]) {
      const own = match(bots, '--map', map);
      expect(own).toEqual(
        match(
          bots.map((name) => (name === bot ? 'starter' : name)),
          '--map',
          map,
        ),
      );
      expect(own.steps).toBeGreaterThan(100);
    }
  });
});

it('a module can roll out the real rules, and its last rollout is what then happens', () => {
  const bot = moduleBot(`export default ({ simulate }) => {
    let expected;
    return (frame) => {
      if (expected !== undefined && JSON.stringify(frame.rigs) !== expected) throw new Error('the rollout was wrong');
      const future = simulate();
      const orders = future.actions(0).at(frame.step % 2 === 0 ? -1 : 1) ?? 'idle';
      future.step([orders, null]);
      expected = JSON.stringify(future.frame().rigs);
      return orders;
    };
  };`);
  expect(match([bot, 'idle'], '--set', 'ticks=40')).toMatchObject({ faults: [], metrics: { rigsBuilt: { total: 2 } } });
});

it('the shared tools serve the game: a sequential test of an edited starter, and a sweep', () => {
  const lancers = moduleBot(STARTER.replace('MINERS = 2', 'MINERS = 5'));
  const out = () => ['--out', scratchFolder(), '--json'];
  const test = fizzlab(
    'sprt',
    '--game',
    'scrapline',
    '--bots',
    `${lancers},starter`,
    '--set',
    'ticks=70',
    '--elo1',
    '200',
    '--bot-timeout',
    `${PATIENT_MS}`,
    ...out(),
  );
  expect(test.json().verdict).toBe('H1');

  const { points } = fizzlab(
    'sweep',
    'fixtures/scrapline/sweeps/salvage.yaml',
    '--matches',
    '14',
    '--allow-undecided',
    ...out(),
  ).json();
  const scrapShares = points.slice(0, 3).map(({ metrics }) => metrics.scrapShare.mean);
  expect(scrapShares[2]).toBeGreaterThan(2 * scrapShares[0]);
  expect(points.map(({ metrics }) => metrics.spawn1WinRate.mean)).toEqual(points.map(() => 0.5));
});
