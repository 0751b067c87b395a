import type { Command } from 'commander';
import { MAX_TIMEOUT_MS, USUAL_TIMEOUT_MS } from '../runs/outside/patience.ts';
import { wholeNumber } from './flags.ts';

export interface BotTimeoutFlag {
  readonly botTimeout?: number;
}

export function withBotTimeoutFlag(command: Command): Command {
  return command.option(
    '--bot-timeout <ms>',
    `how long a bot of your own may take over a step (default: ${USUAL_TIMEOUT_MS})`,
    wholeNumber(1, MAX_TIMEOUT_MS),
  );
}
