import type { Bot } from '../../../bots/core/bot.ts';
import { seatBot } from '../../../bots/core/play.ts';
import type { Game, GameConfig, Outcome } from '../../../sim/core/game.ts';
import { hashState } from '../../../sim/core/hash.ts';
import { Table, type MatchResult, type MatchWatcher } from '../../../sim/core/match.ts';
import type { Notebook } from '../../../sim/core/replay/notes.ts';
import { loadModel } from '../../../sim/index.ts';
import { BotHost } from './host.ts';
import { OutsideSeat } from './seat.ts';

export interface HostedMatch {
  readonly game: Game;
  readonly config: GameConfig;
  readonly seed: string;
  /** By seat. */
  readonly bots: readonly (Bot | BotHost)[];
}

/** `playMatch` with a driver that can wait. `notebook` gets the outside bots' notes, which cannot be recalled later. */
export async function playHosted(
  match: HostedMatch,
  watcher?: MatchWatcher,
  notebook?: Notebook,
): Promise<MatchResult> {
  const { game, config, seed, bots } = match;
  const model = await loadModel(game);
  const players = bots.map((bot, seat) =>
    bot instanceof BotHost ? new OutsideSeat(bot, { game, model, config, seed, seat }) : seatBot(bot, seed, seat),
  );
  const outsiders = players.filter((player) => player instanceof OutsideSeat);
  const table = new Table(game, players);
  const state = game.start(config, seed);
  let steps = 0;
  let outcome: Outcome | undefined;

  try {
    for (const outsider of outsiders) await outsider.start();
    watcher?.onStart?.(state);
    while ((outcome = game.outcome(state)) === undefined) {
      await Promise.all(outsiders.map((outsider) => outsider.think(state)));
      const actions = table.ask(state, ++steps);
      for (const outsider of outsiders) notebook?.ask(outsider, steps, players.indexOf(outsider));
      game.step(state, actions);
      watcher?.onStep(state, actions);
    }
    return { hash: hashState(game, state), steps, outcome, faults: table.faults };
  } finally {
    game.dispose?.(state);
    await Promise.all(outsiders.map((outsider) => outsider.leave(outcome)));
  }
}
