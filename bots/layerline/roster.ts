import { randomIndex } from '../../sim/core/random.ts';
import type { Move } from '../../sim/layerline/play.ts';
import { graphOf, hintAt } from '../../sim/layerline/solver.ts';
import type { LayerlineState } from '../../sim/layerline/state.ts';
import { idle, type Bot } from '../core/bot.ts';

const solver: Bot<LayerlineState, Move> = {
  name: 'solver',
  version: 1,
  about: 'Takes a shortest way, and undoes its way out of a dead end.',
  stepMs: 0.01,
  create() {
    let left = Infinity;
    return {
      act({ puzzle, attempt: { position } }) {
        left = graphOf(puzzle).get(position.faces)?.toWin ?? Infinity;
        return hintAt(puzzle, position.faces) ?? 'undo';
      },
      note: () => ({ text: left === Infinity ? 'No way on from here' : `${left} to go` }),
    };
  },
};

const random: Bot<LayerlineState, Move> = {
  name: 'random',
  version: 1,
  about: 'Tries any shutter, and now and then undoes or restarts.',
  stepMs: 0.01,
  create: (chance) => ({
    act({ puzzle }) {
      const roll = chance();
      return roll < 0.01 ? 'restart' : roll < 0.06 ? 'undo' : randomIndex(chance, puzzle.shutters.length);
    },
  }),
};

export const bots: readonly Bot[] = [solver, idle, random];

export const tiers: readonly string[] = [solver.name];
