import type { Command } from 'commander';
import { completeNotes } from '../../../bots/core/notes.ts';
import { loadRoster } from '../../../bots/index.ts';
import { InputError } from '../../../sim/core/errors.ts';
import type { Game } from '../../../sim/core/game.ts';
import type { MatchResult } from '../../../sim/core/match.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { loadGame } from '../../../sim/index.ts';
import { writeReplay } from '../../files/replay-file.ts';
import { loadContestants, playContest, recordContest, type Contest } from '../../runs/contestants.ts';
import { withBotTimeoutFlag, type BotTimeoutFlag } from '../bot-flags.ts';
import { echoBotLogs } from '../bot-log.ts';
import {
  nameList,
  onlyOnce,
  resolveMap,
  withExample,
  withJsonFlag,
  withSetupFlags,
  type JsonFlag,
  type SetupFlags,
} from '../flags.ts';
import { describeSeats, formatTable, printJson } from '../output.ts';

interface MatchFlags extends SetupFlags, BotTimeoutFlag, JsonFlag {
  readonly bots: readonly string[];
  readonly map?: string;
  readonly out?: string;
  readonly notes?: boolean;
}

export function addMatchCommand(program: Command): void {
  const command = program
    .command('match')
    .description('play one match')
    .requiredOption('--bots <a,b,...>', 'a bot for each seat: a name, a module, a .policy or exec:COMMAND', nameList)
    .option('--map <id|file>', 'the map (default: the first shipped map)', onlyOnce)
    .option('--out <file>', 'save the replay')
    .option('--notes', "keep the built-in bots' notes in it too: their goals, paths and reasons")
    .action(playOneMatch);
  withExample(
    withJsonFlag(withBotTimeoutFlag(withSetupFlags(command))),
    'match --bots hard,frenzy --seed 7 --out runs/duel.json',
    'match --bots "my-bot.ts,exec:python3 my-bot.py"',
  );
}

async function playOneMatch(flags: MatchFlags): Promise<void> {
  if (flags.notes && flags.out === undefined)
    throw new InputError('--notes go into the replay, so give --out FILE too.');
  const game = await loadGame(flags.game);
  const { onBotLog, finish } = echoBotLogs();
  const bots = await loadContestants(game, flags.bots, { botTimeoutMs: flags.botTimeout, onBotLog });
  const { min, max } = game.seats;
  if (bots.length < min || bots.length > max) {
    throw new InputError(
      `--bots names ${bots.length}, and ${game.title} seats ${describeSeats(game.seats, 'player')}.`,
    );
  }
  const map = flags.map === undefined ? undefined : resolveMap(game, flags.map);
  const config = game.parseConfig({ seats: bots.length, map, rounds: flags.rounds, knobs: flags.set });
  const contest = { game, config, seed: flags.seed, contestants: bots };
  const result = await (flags.out === undefined ? playContest(contest) : saveMatch(contest, flags.out, flags)).finally(
    finish,
  );

  const { hash, steps, outcome, faults } = result;
  if (flags.json) return printJson({ hash, steps, ...outcome, faults });
  const names = bots.map(({ title }) => title);
  console.log(`${names.join(' v ')} on ${config.map.name}\n\n${describe(game, names, result)}`);
  if (flags.out !== undefined) console.log(`The replay is in ${flags.out}.`);
}

async function saveMatch(contest: Contest, path: string, flags: MatchFlags): Promise<MatchResult> {
  const { game } = contest;
  const { result, replay } = await recordContest(contest);
  const notes = flags.notes && completeNotes(new Script(game, replay), (await loadRoster(game.id)).bots);
  writeReplay(path, notes ? { ...replay, notes } : replay);
  return result;
}

function describe(game: Game, names: readonly string[], { hash, steps, outcome, faults }: MatchResult): string {
  const nameOf = (seat: number): string => `${names[seat]} (seat ${seat})`;
  const isAlone = names.length === 1;
  const noWin = isAlone ? 'No win' : 'A draw';
  const score = isAlone && outcome.scores ? `, with a score of ${outcome.scores[0]}` : '';
  const rounds = formatTable(
    [{ title: 'Round' }, { title: 'Winner' }, { title: 'Steps', align: 'right' }, { title: 'Ended by' }],
    outcome.rounds.map((round, index) => [
      index + 1,
      round.winner === null ? 'nobody' : nameOf(round.winner),
      round.steps,
      game.endings[round.ending],
    ]),
  );
  return [
    `${rounds}\n`,
    ...faults.map(({ seat, step, message, lostSteps = 1 }) => {
      const more = lostSteps > 1 ? ` and ${lostSteps - 1} more` : '';
      return `${nameOf(seat)} failed in step ${step}${more}: ${message.split('\n')[0]}`;
    }),
    `${outcome.winner === null ? noWin : `${nameOf(outcome.winner)} wins`} after ${steps} steps${score}. Hash ${hash}.`,
  ].join('\n');
}
