import type { Command } from 'commander';
import { InputError } from '../../../sim/core/errors.ts';
import { writeReplay } from '../../files/replay-file.ts';
import { readMatches } from '../../runs/matches.ts';
import { replayOf } from '../../runs/replays.ts';
import { readPlan, readRun } from '../../runs/store.ts';
import { MAX_PAGE_MATCHES, type AnySummary } from '../../runs/types.ts';
import { wholeNumber, withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { formatTable, printJson } from '../output.ts';
import { printStandings } from '../standings.ts';
import { withViewFlags, type ViewFlags } from './sweep-flags.ts';
import { formatCount } from '../../web/text/wording.ts';

interface PageFlags extends JsonFlag {
  readonly offset?: number;
  readonly limit?: number;
  readonly point?: number;
}

export function addRunCommands(program: Command): void {
  const run = program.command('run').description('look into the folder of a tournament or a sweep');

  const show = run.command('show <dir>').description('print its results, even while it is being played');
  withExample(withViewFlags(show), 'run show runs/short-fuse', 'run show runs/ice --html report.html')
    .option('--point <id>', 'the point of a sweep to look at closely (default: the best)', wholeNumber(0))
    .action(showRun);

  const matches = run.command('matches <dir>').description('list its matches');
  withExample(withJsonFlag(matches), 'run matches runs/short-fuse --limit 10')
    .option('--offset <n>', 'start at this match (default: 0)', wholeNumber(0))
    .option('--limit <n>', 'list this many (default: 50)', wholeNumber(1, MAX_PAGE_MATCHES))
    .option('--point <id>', 'only those of one point of a sweep', wholeNumber(0))
    .action(listMatches);

  const replay = run
    .command('replay')
    .description('save one of its matches as a replay file')
    .argument('<dir>', "the run's folder")
    .argument('<match>', "the match's number, from 0", wholeNumber(0))
    .requiredOption('--out <file>', 'the replay file to write');
  withExample(withJsonFlag(replay), 'run replay runs/short-fuse 17 --out match-17.json').action(saveReplay);
}

async function showRun(folder: string, flags: ViewFlags): Promise<void> {
  const plan = readPlan(folder);
  if ('points' in plan) return (await import('./sweep-play.ts')).showSweep(folder, plan, flags);
  if (Object.keys(flags).some((flag) => flag !== 'json')) {
    throw new InputError(`${folder}: this run is a tournament, and every flag but --json is for a sweep.`);
  }
  printRun(folder, await readRun(folder), flags);
}

export function printRun(folder: string, summary: AnySummary, { json }: JsonFlag): void {
  if (json) return printJson({ ...summary, folder });
  if (summary.kind === 'tournament') printStandings(summary);
  console.log(`Folder: ${folder}${summary.status === 'finished' ? '' : ` (${summary.status})`}`);
}

async function listMatches(folder: string, { offset, limit, point, json }: PageFlags): Promise<void> {
  const page = await readMatches(folder, { offset, limit, point });
  if (json) return printJson(page);

  const bots = readPlan(folder).entrants;
  const rows = page.matches.map(({ index, entrants, mapName, seed, winner, steps }) => {
    const labels = entrants.map((entrant) => bots[entrant].label);
    return [index, labels.join(', '), mapName, seed, winner === null ? 'draw' : labels[winner], formatCount(steps)];
  });
  const texts = ['Bots by seat', 'Map', 'Seed', 'Winner'].map((title) => ({ title }));
  console.log(formatTable([{ title: 'Match', align: 'right' }, ...texts, { title: 'Steps', align: 'right' }], rows));
  console.log(`\n${rows.length} shown of ${formatCount(page.total)}.`);
}

async function saveReplay(folder: string, index: number, { out, json }: JsonFlag & { out: string }): Promise<void> {
  const replay = await replayOf(folder, index);
  writeReplay(out, replay);
  if (json) printJson({ file: out, ...replay.result, faults: replay.faults });
  else console.log(`Saved match ${index} (${replay.players.join(', ')}; hash ${replay.result.hash}) as ${out}.`);
}
