import { recordBots } from '../../../bots/core/play.ts';
import { bots } from '../../../bots/fizz/roster.ts';
import { fizz } from '../../fizz/game.ts';
import { hashState } from '../hash.ts';
import { Script } from './script.ts';

export const bot = (name) => bots.find((one) => one.name === name);

/** A real match: `record('hard,normal', {rounds: 1})`. */
export function record(names, setup = {}, seed = 'test') {
  const seated = names.split(',').map(bot);
  const config = fizz.parseConfig({ seats: seated.length, ...setup });
  return recordBots({ game: fizz, config, seed, bots: seated }).replay;
}

export const scriptOf = (replay, game = fizz) => new Script(game, replay);

/** By step, from 0. */
export function hashesOf(replay) {
  const hashes = [];
  scriptOf(replay).forEachState((state) => void hashes.push(hashState(fizz, state)));
  return hashes;
}

/** The rules with a bug planted: from step `from` on, each new can's fuse is a step too long. */
export function withLongerFuse(from) {
  return {
    ...fizz,
    step(state, actions) {
      const { board } = state;
      const lastId = board.lastCanId;
      fizz.step(state, actions);
      if (board.step < from) return;
      for (const can of board.cans.slice(0, board.canCount)) if (can.id > lastId) can.burstStep++;
    },
  };
}
