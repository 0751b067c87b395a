import { resolve } from 'node:path';
import type { Bot } from '../../bots/core/bot.ts';
import { loadBots } from '../../bots/index.ts';
import { InputError, quote } from '../../sim/core/errors.ts';
import { CHECKPOINT_EXTENSION, isCheckpoint, loadCheckpointBot, type Subject } from './checkpoint.ts';

/** A learner's teacher or opponent. It plays in the learner's own thread, so it is never a program. */
export interface SparringBot {
  /** Names it again from any folder. */
  readonly name: string;
  readonly version: number | string;
  readonly bot: Bot;
}

export async function findSparringBot(game: Subject['game'], typed: string): Promise<SparringBot> {
  if (isCheckpoint(typed)) {
    const { bot, hash } = await loadCheckpointBot(game, typed);
    return { name: resolve(typed), version: hash, bot };
  }
  if (/[\\/.:]/.test(typed)) {
    throw new InputError(
      `${quote(typed)} cannot teach or oppose a learner. Name a built-in bot or a ${CHECKPOINT_EXTENSION} file.`,
    );
  }
  const [bot] = await loadBots(game.id, [typed]);
  return { name: bot.name, version: bot.version, bot };
}
