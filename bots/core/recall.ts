// Built-in bots are deterministic, so a replay's bots can be asked again what they were thinking.
import { Table } from '../../sim/core/match.ts';
import type { SeatNote } from '../../sim/core/replay/format.ts';
import { Notebook } from '../../sim/core/replay/notes.ts';
import type { Script } from '../../sim/core/replay/script.ts';
import { idle, type Bot } from './bot.ts';
import { seatBot } from './play.ts';

/** The built-in bot that a replay's name for a seat stands for, such as "normal" or "normal #2". */
export function botNamed(roster: readonly Bot[], name: string): Bot | undefined {
  return roster.find((bot) => bot.name === name.replace(/ #\d+$/, '').toLowerCase());
}

/**
 * The notes of the seats whose bots, shown the match again, choose every recorded action. A seat held by a person or
 * by another version of the bot gets none, since they would not be what it thought.
 */
export function recallNotes(script: Script, roster: readonly Bot[]): SeatNote[] {
  const { game, replay } = script;
  const players = replay.players.map((name, seat) => seatBot(botNamed(roster, name) ?? idle, replay.seed, seat));
  const table = new Table(game, players);
  const notebook = new Notebook();
  const agrees = players.map(() => true);
  const format = (action: unknown): string | null => (action === null ? null : game.actions.format(action));

  script.forEachState((state, played) => {
    if (played === script.steps) return;
    table.ask(state, played + 1).forEach((action, seat) => {
      agrees[seat] &&= format(action) === format(script.lanes[seat][played]);
      if (agrees[seat] && game.isActive(state, seat)) notebook.ask(players[seat], played + 1, seat);
    });
  });
  return notebook.notes.filter(({ seat }) => agrees[seat]);
}
