import type { Command } from 'commander';
import { loadRoster } from '../../../bots/index.ts';
import type { Game } from '../../../sim/core/game.ts';
import { loadOutline } from '../../../sim/index.ts';
import { listGames } from '../../library/games.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { describeSeats, formatTable, printJson } from '../output.ts';

export function addGamesCommand(program: Command): void {
  const command = program
    .command('games')
    .description("list the games, or one game's bots, maps and knobs")
    .argument('[game]', 'the one to describe')
    .action(printGames);
  withExample(withJsonFlag(command), 'games', 'games fizz');
}

async function printGames(named: string | undefined, { json }: JsonFlag): Promise<void> {
  const game = named === undefined ? undefined : await loadOutline(named);
  if (json) return printJson((await listGames()).filter(({ id }) => game === undefined || id === game.id));
  console.log((await (game === undefined ? listAll() : describe(game))).join('\n\n'));
}

async function listAll(): Promise<string[]> {
  const rows = (await listGames()).map(({ id, title, seats, bots }) => [
    id,
    title,
    describeSeats(seats, 'seat'),
    bots.join(', '),
  ]);
  const titles = ['Game', 'Title', 'For', 'Bots'].map((title) => ({ title }));
  return [formatTable(titles, rows), '`games GAME` describes its bots, and lists its maps and knobs.'];
}

async function describe({ id, title, seats, maps, knobs }: Game): Promise<string[]> {
  const { bots } = await loadRoster(id);
  return [
    `${title} (${id}), for ${describeSeats(seats, 'seat')}`,
    formatTable(
      [{ title: 'Bot' }, { title: 'Plays' }],
      bots.map(({ name, about }) => [name, about]),
    ),
    `Maps: ${maps.join(', ')}`,
    formatTable(
      [{ title: 'Knob' }, { title: 'Default', align: 'right' }, { title: 'Range' }, { title: 'Meaning' }],
      knobs.map((knob) => [knob.name, knob.default, `${knob.min} to ${knob.max}`, knob.meaning]),
    ),
  ];
}
