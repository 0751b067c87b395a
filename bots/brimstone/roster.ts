import type { Command } from '../../sim/brimstone/command.ts';
import { commandOf, deedOf, listPlays } from '../../sim/brimstone/plays.ts';
import type { BrimstoneView } from '../../sim/brimstone/view.ts';
import { randomIndex } from '../../sim/core/random.ts';
import { idle, type Bot } from '../core/bot.ts';
import { greediestPlay } from './greed.ts';
import { Search, type Candidate } from './search.ts';

export const greedy: Bot<BrimstoneView, Command> = {
  name: 'greedy',
  version: 1,
  about: 'Takes the most expected damage now, and otherwise deploys or advances.',
  stepMs: 0.02,
  create: (random) => ({ act: ({ battle }) => commandOf(battle, greediestPlay(battle, random)) }),
};

export const search: Bot<BrimstoneView, Command> = {
  name: 'search',
  version: 1,
  about: 'Plays its best few commands out, with the hidden cards and the dice sampled afresh.',
  stepMs: 1,
  create(random) {
    const searcher = new Search(random);
    let chosen: Candidate;
    return {
      act: (view) => commandOf(view.battle, (chosen = searcher.choose(view)).play),
      note: () => ({
        text:
          chosen.playouts === 0
            ? 'No choice'
            : `Expects a lead of ${Math.round(chosen.total / chosen.playouts)}, over ${chosen.playouts} playouts`,
      }),
    };
  },
};

const random: Bot<BrimstoneView, Command> = {
  name: 'random',
  version: 1,
  about: 'Picks a kind of legal command, and then one of that kind.',
  stepMs: 0.02,
  create: (chance) => ({
    act({ battle }) {
      const pick = (list: readonly number[]): number => list[randomIndex(chance, list.length)];
      const plays = listPlays(battle);
      const deed = pick([...new Set(plays.map(deedOf))]);
      return commandOf(battle, pick(plays.filter((play) => deedOf(play) === deed)));
    },
  }),
};

export const bots: readonly Bot[] = [greedy, search, idle, random];

export const tiers: readonly string[] = [greedy.name, search.name];
