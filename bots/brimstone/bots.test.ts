import { expect, it } from 'vitest';
import { position, statesOf } from '../../sim/brimstone/brimstone.testkit.ts';
import { formatCommand, parseCommand } from '../../sim/brimstone/command.ts';
import { brimstone } from '../../sim/brimstone/game.ts';
import { judge } from '../../sim/brimstone/judge.ts';
import { sample } from '../../sim/brimstone/view.ts';
import { createRandom } from '../../sim/core/random.ts';
import { playBots } from '../core/play.ts';
import { bots, greedy, search } from './roster.ts';

const choiceOf = (bot, battle) =>
  formatCommand(bot.create(createRandom('bot')).act(brimstone.view(battle, battle.seat)));

it.each(bots.filter(({ name }) => name !== 'idle'))('$name gives only legal commands', (bot) => {
  for (const map of brimstone.maps) {
    for (const { battle, text } of statesOf(bot.create(createRandom(map)), map, { map })) {
      expect(judge(battle, parseCommand(text))).toBeTypeOf('number');
    }
  }
});

it.each([greedy, search])('$name finishes a hero when it can, and not a unit', (bot) => {
  const battle = position({ '1,1': 'a0', '0,1': 'b1' }, { cards: { a: { damage: 20 } } });
  expect(choiceOf(bot, battle)).toMatch(/ hero$/);
});

it('search stops a blow that would lose the battle, which greed does not see', () => {
  const battle = position(
    { '1,1': 'a0', '1,4': 'b1' },
    { cards: { a: { damage: 19, move: 3 }, b: { damage: 20 } }, knobs: { commanderDelay: 99 } },
  );
  battle.due.fill(60, 24);
  expect(choiceOf(greedy, battle)).toMatch(/ hero$/);
  expect(choiceOf(search, battle)).toMatch(/ 1,4$/);
});

it('search chooses alike whatever the real hidden cards and dice are', () => {
  const chance = createRandom('others');
  for (const { battle } of statesOf(greedy.create(chance), 'blind')) {
    expect(choiceOf(search, sample({ seat: battle.seat, battle }, chance))).toBe(choiceOf(search, battle));
  }
});

it('greedy beats random', () => {
  const [config, random] = [brimstone.parseConfig({ seats: 2 }), bots.at(-1)];
  const winners = Array.from(
    { length: 50 },
    (_, seed) => playBots({ game: brimstone, config, seed: `${seed}`, bots: [random, greedy] }).outcome.winner,
  );
  expect(winners.filter((winner) => winner === 1).length).toBeGreaterThan(45);
});
