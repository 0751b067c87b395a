import type { Command } from 'commander';
import { loadBots } from '../../../bots/index.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { loadGame } from '../../../sim/index.ts';
import { nameList, resolveMap, wholeNumber, withExample, withJsonFlag, withKnobFlags } from '../../cli/flags.ts';
import type { JsonFlag } from '../../cli/flags.ts';
import { printJson, printLines } from '../../cli/output.ts';
import { playRun, RUNS_ROOT, withRunFlags, type RunFlags } from '../../cli/play-run.ts';
import { formatCount } from '../../web/text/wording.ts';

interface SeasonFlags extends RunFlags, JsonFlag {
  readonly after?: string;
  readonly house?: readonly string[];
  readonly map?: readonly string[];
  readonly arenas: number;
  readonly faultLimit: number;
  readonly seed: string;
  readonly set?: KnobValues;
}

export function addSeasonCommand(scrapline: Command): void {
  const command = scrapline
    .command('season')
    .description("play a season of the league: the Doorman's gate, the divisions and the play-offs")
    .argument('<folder>', 'holds a .ts, .js, .mjs or .py file for each bot, or a folder with a bot.ts or bot.py')
    .option('--after <dir>', 'the season before, whose divisions and rules carry over')
    .option('--house <a,b,...>', 'built-in bots that take part too', nameList)
    .option('--map <class|file,...>', 'the map set; repeatable (default: every class)', nameList)
    .option('--arenas <n>', 'of each class, on which each pair meets from both sides', wholeNumber(1, 100), 2)
    .option('--fault-limit <ticks>', 'leave out a match in which the machine cost a bot more', wholeNumber(0), 2)
    .option('--seed <text>', 'the same seed gives the same arenas', '1');
  withJsonFlag(withRunFlags(withKnobFlags(command, 'scrapline'))).action(runSeason);
  withExample(
    command,
    'scrapline season my-bots --house balanced,heavy --out runs/spring',
    'scrapline season my-bots --house balanced,heavy --after runs/spring --out runs/summer --set trickle=2',
  );
}

async function runSeason(botsFolder: string, flags: SeasonFlags): Promise<void> {
  const { formatSeason } = await import('../../cli/season-tables.ts');
  const { runPlan } = await import('../../runs/run.ts');
  const { findCandidates } = await import('../../season/members.ts');
  const { playSeason } = await import('../../season/play.ts');
  const { readSeason } = await import('../../season/store.ts');
  const game = await loadGame('scrapline');
  const house = (await loadBots(game.id, flags.house ?? [])).map(({ name }) => ({ name, bot: name }));
  const own = findCandidates(botsFolder, (name) =>
    console.error(`Passed over ${JSON.stringify(name)}, which is no bot.`),
  );

  const played = await playSeason(
    {
      game,
      gatekeeper: 'doorman',
      scoreName: 'HQ damage',
      candidates: [...own, ...house],
      previous: flags.after === undefined ? undefined : readSeason(flags.after),
      knobs: flags.set,
      maps: flags.map?.map((map) => resolveMap(game, map)),
      arenas: flags.arenas,
      faultLimit: flags.faultLimit,
      seed: flags.seed,
    },
    {
      folder: flags.out,
      root: RUNS_ROOT,
      async play(plan, out, title) {
        console.error(`${title}: ${formatCount(plan.matches)} matches`);
        return (await playRun(plan, { ...flags, out }, runPlan, () => undefined)).status === 'finished';
      },
    },
  );
  if (played === undefined) return;
  const { folder, season } = played;
  if (flags.json) printJson({ ...season, folder });
  else printLines([...formatSeason(season), '', `Folder: ${folder}. The lab shows its tables and matches.`]);
}
