import type { Command } from 'commander';
import type { KnobValues } from '../../../../sim/core/knobs.ts';
import { nameList, resolveMap, wholeNumber, withExample, withJsonFlag, withKnobFlags } from '../../../cli/flags.ts';
import type { JsonFlag } from '../../../cli/flags.ts';
import { CHECK_FAILED, formatTable, printJson, printLines } from '../../../cli/output.ts';
import { playRun, withRunFlags, type RunFlags } from '../../../cli/play-run.ts';
import { MAX_SWEEP_MATCHES } from '../../../sweeps/types.ts';
import { CARD_BAND, reportOf, requestReport, USUAL_BATTLES, type CardReport } from './findings.ts';
import { formatBand, gateRows, ratingRows } from './wording.ts';

interface CardsFlags extends RunFlags, JsonFlag {
  readonly bot: string;
  readonly matches: number;
  readonly seed: string;
  readonly map?: readonly string[];
  readonly set?: KnobValues;
}

export function addCardsCommand(brimstone: Command): void {
  const command = brimstone
    .command('cards')
    .description("measure each card's effect on the win rate; exits with 1 if a card or a gate is out of its band")
    .option('--bot <name>', 'plays both sides', 'search')
    .option('--matches <n>', 'battles with random loadouts', wholeNumber(1, MAX_SWEEP_MATCHES), USUAL_BATTLES)
    .option('--map <id|file,...>', 'arenas, or a card set of your own (default: every arena)', nameList)
    .option('--seed <text>', 'the same seed gives the same result', '1');
  withJsonFlag(withRunFlags(withKnobFlags(command, 'brimstone'))).action(runReport);
  withExample(command, 'brimstone cards', 'brimstone cards --bot greedy --matches 20000 --set cinder-knight.damage=12');
}

async function runReport(flags: CardsFlags): Promise<void> {
  const { brimstone } = await import('../../../../sim/brimstone/game.ts');
  const { planSweep } = await import('../../../sweeps/plan.ts');
  const { runSweep } = await import('../../../sweeps/run.ts');
  const maps = flags.map?.map((map) => resolveMap(brimstone, map));
  const plan = await planSweep(requestReport(flags.bot, flags.matches, { seed: flags.seed, knobs: flags.set, maps }));
  await playRun(plan, flags, runSweep, (folder, { points: [{ metrics }], matches, digest, faultyMatches }) => {
    const report = reportOf(metrics);
    if (!report.holds) process.exitCode = CHECK_FAILED;
    if (faultyMatches > 0) console.error(`A bot failed in ${faultyMatches} of these battles, and then only waited.`);
    if (flags.json) printJson({ matches, digest, ...report, folder });
    else printLines([...describe(report, matches), `Folder: ${folder}`]);
  });
}

function describe({ gates, cards, heroes, unrated }: CardReport, battles: number): string[] {
  const tables = [ratingRows('Card', cards), ratingRows('Hero', heroes), gateRows(gates)].map(([titles, ...rows]) => {
    const columns = titles.map((title, at) => ({ title, align: at < 2 ? ('left' as const) : ('right' as const) }));
    return `${formatTable(columns, rows)}\n`;
  });
  const rated = [...cards, ...heroes];
  const outliers = rated.filter(({ holds }) => !holds).map(({ name }) => name);
  const band = formatBand(CARD_BAND);
  return [
    ...tables,
    `${battles} battles rated ${rated.length} cards and heroes. Outside ${band}: ${outliers.join(', ') || 'none'}.`,
    ...(unrated.length === 0
      ? []
      : [`Not rated, as no side alone brought them to a decided battle: ${unrated.join(', ')}.`]),
  ];
}
