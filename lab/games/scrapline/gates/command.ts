import { join } from 'node:path';
import type { Command } from 'commander';
import { quote, within } from '../../../../sim/core/errors.ts';
import type { KnobValues } from '../../../../sim/core/knobs.ts';
import { repeatable } from '../../../cli/commands/sweep-flags.ts';
import { nameList, resolveMap, wholeNumber, withExample, withJsonFlag, withKnobFlags } from '../../../cli/flags.ts';
import type { JsonFlag } from '../../../cli/flags.ts';
import { CHECK_FAILED, formatTable, printJson, printLines } from '../../../cli/output.ts';
import { playRun, withRunFlags, type RunFlags } from '../../../cli/play-run.ts';
import type { SettingGates } from './verdicts.ts';
import { formatBand, formatFigure, gateRows } from './wording.ts';

export const USUAL_ARENAS = 20;
/** One pair's matches, against those that the field gives each of its 78. */
export const CHALLENGE_FACTOR = 20;

interface GatesFlags extends RunFlags, JsonFlag {
  readonly arenas: number;
  readonly seed: string;
  readonly map?: readonly string[];
  readonly set?: KnobValues;
  readonly knob?: readonly string[];
}

export function addGatesCommand(scrapline: Command): void {
  const command = scrapline
    .command('gates')
    .description('measure the balance gates on each map class; exits with 1 if one fails')
    .option(
      '--arenas <n>',
      `of each class, for each pair of bots; an archetype meets balanced on ${CHALLENGE_FACTOR} times as many`,
      wholeNumber(1, 1000),
      USUAL_ARENAS,
    )
    .option('--map <class|file,...>', 'repeatable (default: every class)', nameList)
    .option('--knob <name=values>', 'measure them at each of these values, as in a sweep', repeatable)
    .option('--seed <text>', 'the same seed gives the same result', '1');
  withJsonFlag(withRunFlags(withKnobFlags(command, 'scrapline'))).action(runGates);
  withExample(command, 'scrapline gates', 'scrapline gates --knob salvageRate=0,0.3,0.6 --arenas 5');
}

async function runGates(flags: GatesFlags): Promise<void> {
  const { scrapline } = await import('../../../../sim/scrapline/game.ts');
  const { runPlan } = await import('../../../runs/run.ts');
  const { parseAxis } = await import('../../../sweeps/input/axis.ts');
  const { planTrials } = await import('./trials.ts');
  const { readGates } = await import('./verdicts.ts');
  const trials = await planTrials({
    seed: flags.seed,
    knobs: flags.set,
    maps: flags.map?.map((map) => resolveMap(scrapline, map)),
    axes: flags.knob?.map((text) => within(`--knob ${quote(text)}`, () => parseAxis(text, scrapline.knobs))),
    fieldArenas: flags.arenas,
    challengeArenas: CHALLENGE_FACTOR * flags.arenas,
  });

  const folders = { field: '', challenge: '' };
  for (const part of ['field', 'challenge'] as const) {
    const out = flags.out === undefined ? undefined : join(flags.out, part);
    const { status } = await playRun(
      trials[part],
      { ...flags, out },
      runPlan,
      (folder) => void (folders[part] = folder),
    );
    if (status !== 'finished') return;
  }

  const settings = await readGates(trials, folders);
  const isSwept = flags.knob !== undefined;
  if (!settings.some(({ gates }) => gates.every(({ holds }) => holds))) process.exitCode = CHECK_FAILED;
  if (!flags.json)
    return printLines([
      ...settings.flatMap((one) => describe(one, isSwept)),
      `Folders: ${folders.field}, ${folders.challenge}`,
    ]);
  const gates = settings.flatMap(({ setting, gates }) => gates.map((gate) => (isSwept ? { ...gate, setting } : gate)));
  printJson({ gates, folders });
}

function describe({ setting, gates }: SettingGates, isSwept: boolean): string[] {
  const [titles, ...rows] = gateRows(gates, (figure) => `FAILS ${figure}`);
  const columns = titles.map((title, at) => ({ title, align: at < 2 ? ('left' as const) : ('right' as const) }));
  const failures = gates
    .filter(({ holds }) => !holds)
    .map((gate) => {
      const [value, low, high] = [gate.value, gate.low, gate.high].map((figure) => formatFigure(figure, gate.unit));
      return `${gate.label} fails on ${gate.mapClass}: ${value} (95%: ${low} to ${high}), and the target is ${formatBand(gate)}.`;
    });
  const verdict = failures.length === 0 ? [`All ${gates.length} gates hold.`] : failures;
  return [...(isSwept ? [setting] : []), formatTable(columns, rows), '', ...verdict, ''];
}
