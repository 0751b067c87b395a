import type { Command } from 'commander';
import { loadRoster } from '../../../bots/index.ts';
import { GAME_IDS, loadOutline } from '../../../sim/index.ts';
import { listGames } from '../../library/games.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { describeSeats, formatTable, printJson } from '../output.ts';

export function addGamesCommand(program: Command): void {
  const command = program
    .command('games')
    .description('list each game with its bots, maps and knobs')
    .action(printGames);
  withExample(withJsonFlag(command), 'games');
}

async function printGames({ json }: JsonFlag): Promise<void> {
  if (json) return printJson(await listGames());
  const games = await Promise.all(
    GAME_IDS.map(async (id) => ({ ...(await loadOutline(id)), ...(await loadRoster(id)) })),
  );
  for (const { id, title, seats, bots, maps, knobs } of games) {
    const sections = [
      `${title} (${id}), for ${describeSeats(seats, 'seat')}`,
      formatTable(
        [{ title: 'Bot' }, { title: 'Plays' }],
        bots.map(({ name, about }) => [name, about]),
      ),
      formatTable(
        [{ title: 'Map' }],
        maps.map((name) => [name]),
      ),
      formatTable(
        [{ title: 'Knob' }, { title: 'Default', align: 'right' }, { title: 'Range' }, { title: 'Meaning' }],
        knobs.map((knob) => [knob.name, knob.default, `${knob.min} to ${knob.max}`, knob.meaning]),
      ),
    ];
    console.log(sections.join('\n\n'));
  }
}
