import type { Bot } from '../../bots/core/bot.ts';
import { playBots } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import { InputError, quote } from '../../sim/core/errors.ts';
import type { Game, GameConfig } from '../../sim/core/game.ts';
import type { MatchResult, MatchWatcher } from '../../sim/core/match.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { Notebook } from '../../sim/core/replay/notes.ts';
import { Recorder } from '../../sim/core/replay/record.ts';
import { readBytes } from '../files/disk.ts';
import { MAX_CHECKPOINT_BYTES, isCheckpoint, loadCheckpointBot } from '../learn/checkpoint.ts';
import { absolutePath } from './outside/files.ts';
import type { BotHost } from './outside/host.ts';
import { findOutsideBot, isOutsideBot } from './outside/source.ts';
import { formatWords } from './outside/words.ts';

/** Whatever `--bots` can name, ready to play. */
export interface Contestant {
  /** Names it again from any folder: a plan stores this. */
  readonly name: string;
  /** Short, for people. */
  readonly title: string;
  /** A built-in bot's number, or a hash of the files of one of the user's own. */
  readonly version: number | string;
  readonly bot: Bot | BotHost;
}

export interface HostOptions {
  /** How long an outside bot may take over one step. */
  readonly botTimeoutMs?: number;
  /** Gets what outside bots print, in pieces as they come. */
  readonly onBotLog?: (title: string, text: string) => void;
}

/** All that decides a match. */
export interface Contest {
  readonly game: Game;
  readonly config: GameConfig;
  readonly seed: string;
  /** By seat. */
  readonly contestants: readonly Contestant[];
}

/** Finds the bots and their versions. It runs none of an outside bot's code. */
export async function loadContestants(
  game: Game,
  names: readonly string[],
  options: HostOptions = {},
): Promise<Contestant[]> {
  const loaded = new Map<string, Contestant>();
  for (const name of new Set(names)) loaded.set(name, await loadContestant(game, name, options));
  return names.flatMap((name) => loaded.get(name) ?? []);
}

async function loadContestant(game: Game, typed: string, { botTimeoutMs, onBotLog }: HostOptions): Promise<Contestant> {
  if (isOutsideBot(typed)) {
    const source = await findOutsideBot(typed);
    const { name, title, version } = source;
    const { BotHost } = await import('./outside/host.ts');
    return { name, title, version, bot: new BotHost(source, botTimeoutMs, (text) => onBotLog?.(title, text)) };
  }
  if (isCheckpoint(typed)) {
    const name = absolutePath(typed);
    const { bot, hash } = await loadCheckpointBot(game, name);
    return { name, title: bot.name, version: hash, bot };
  }
  refuseOtherFile(typed);
  const [bot] = await loadBots(game.id, [typed]);
  return { name: bot.name, title: bot.name, version: bot.version, bot };
}

function refuseOtherFile(typed: string): void {
  if (!/[\\/.]/.test(typed)) return;
  const command = /\.py$/i.test(typed) ? formatWords(['python3', typed]) : 'COMMAND';
  throw new InputError(
    `${quote(typed)} is no built-in bot, no .ts, .js or .mjs module and no .policy checkpoint. ` +
      `For a program, write ${command.includes('"') ? `'exec:${command}'` : `"exec:${command}"`}.`,
  );
}

/** A bot that is named by its files, and so is not the same on every machine. */
export function isOwnBot(name: string): boolean {
  return isOutsideBot(name) || isCheckpoint(name);
}

/** Refuses a slip in a bot's name where the game is not yet known. */
export async function checkOwnBots(names: readonly string[]): Promise<void> {
  for (const name of names) {
    if (isOutsideBot(name)) await findOutsideBot(name);
    else if (isCheckpoint(name)) readBytes(absolutePath(name), MAX_CHECKPOINT_BYTES);
    else refuseOtherFile(name);
  }
}

/** For the lab's pages: a plan may come from anywhere, so a click must not run what it names. */
export function refuseOutsideBots(names: readonly string[]): void {
  const outside = names.find(isOutsideBot);
  if (outside === undefined) return;
  throw new InputError(
    `${quote(outside)} is a program of its own, and the lab starts none. Start or resume this run from the command line.`,
  );
}

export function playContest(contest: Contest, watcher?: MatchWatcher): Promise<MatchResult> {
  return play(contest, watcher);
}

/** Plays the match that `playContest` would, and keeps its replay. `labels` name the seats. */
export async function recordContest(
  contest: Contest,
  labels: readonly string[] = contest.contestants.map(({ title }) => title),
  watcher?: MatchWatcher,
): Promise<{ result: MatchResult; replay: Replay }> {
  const recorder = new Recorder(contest.game, contest.config, contest.seed, labels);
  const notebook = new Notebook();
  const both: MatchWatcher = {
    onStart: (state) => [recorder, watcher].forEach((one) => one?.onStart?.(state)),
    onStep: (state, actions) => [recorder, watcher].forEach((one) => one?.onStep(state, actions)),
  };
  const result = await play(contest, both, notebook);
  const { notes } = notebook;
  return { result, replay: { ...recorder.toReplay(result), ...(notes.length > 0 && { notes }) } };
}

async function play(contest: Contest, watcher?: MatchWatcher, notebook?: Notebook): Promise<MatchResult> {
  const bots = contest.contestants.map(({ bot }) => bot);
  if (bots.every((bot) => 'create' in bot)) return playBots({ ...contest, bots }, watcher);
  const { playHosted } = await import('./outside/play.ts');
  return playHosted({ ...contest, bots }, watcher, notebook);
}
