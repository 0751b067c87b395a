import type { Command } from 'commander';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { wholeNumber, withExample, withJsonFlag, withKnobFlags, type JsonFlag } from '../../cli/flags.ts';
import { formatTable, printJson, printLines } from '../../cli/output.ts';
import { playRun, withRunFlags, type RunFlags } from '../../cli/play-run.ts';
import { formatCount } from '../../web/text/wording.ts';

interface StarsFlags extends RunFlags, JsonFlag {
  readonly cities: number;
  readonly seed: string;
  readonly set?: KnobValues;
}

export function addStarsCommand(blockbuster: Command): void {
  const command = blockbuster
    .command('stars')
    .description('sweep one throw over heading, elevation and winds, and derive the star thresholds')
    .option('--cities <n>', 'on which each throw is tried', wholeNumber(1, 1000), 6)
    .option('--seed <text>', 'the same seed gives the same result', '1');
  withJsonFlag(withRunFlags(withKnobFlags(command, 'blockbuster'))).action(setStars);
  withExample(command, 'blockbuster stars', 'blockbuster stars --set planeMass=4 --cities 2');
}

async function setStars(flags: StarsFlags): Promise<void> {
  const { parseConfig } = await import('../../../sim/blockbuster/config.ts');
  const { runPlan } = await import('../../runs/run.ts');
  const { deriveStars, planThrows, readThrows } = await import('./stars.ts');
  const { knobs } = parseConfig({ seats: 1, knobs: flags.set });
  const plan = await planThrows(flags.cities, flags.seed, flags.set);
  let folder = '';
  const { status } = await playRun(plan, flags, runPlan, (opened) => void (folder = opened));
  if (status !== 'finished') return;

  const stars = deriveStars(await readThrows(folder, plan), knobs.planes);
  if (flags.json) return printJson({ ...stars, folder });
  const columns = (...titles: string[]): Parameters<typeof formatTable>[0] =>
    titles.map((title, at) => ({ title, align: at === 0 ? 'left' : 'right' }));
  printLines([
    formatTable(
      columns('Winds', 'Topples something', 'Mean score', 'Best'),
      stars.byWinds.map(({ winds, toppleRate, meanScore, bestScore }) => [
        winds === 4 ? 'red zone' : winds,
        `${Math.round(100 * toppleRate)}%`,
        ...[meanScore, bestScore].map((score) => formatCount(Math.round(score))),
      ]),
    ),
    '',
    formatTable(
      columns('Knob', 'From the sweep', 'Now'),
      Object.entries(stars.thresholds).map(([name, value]) => [
        name,
        formatCount(value),
        formatCount(knobs[name as keyof typeof stars.thresholds]),
      ]),
    ),
    '',
    `From the ${formatCount(stars.toppling)} of ${formatCount(stars.throws)} throws that toppled something. The lab charts the sweep, which is in ${folder}.`,
  ]);
}
