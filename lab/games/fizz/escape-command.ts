import type { Command } from 'commander';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { nameList, resolveMap, withExample, withJsonFlag, withKnobFlags, type JsonFlag } from '../../cli/flags.ts';
import { CHECK_FAILED, printJson, printLines } from '../../cli/output.ts';

const USUAL_REPLAY_FILE = 'runs/no-escape.json';

interface EscapeFlags extends JsonFlag {
  readonly map?: readonly string[];
  readonly set?: KnobValues;
  readonly out?: string;
}

export function addEscapeCommand(program: Command): void {
  const command = program
    .command('escape')
    .description('prove that a Fizz Frenzy player can always outrun their own can; exits with 1 if not')
    .option('--map <id|file,...>', 'repeatable (default: every shipped map)', nameList)
    .option('--out <file>', `where a losing replay goes (default: ${USUAL_REPLAY_FILE})`)
    .action(runEscape);
  withExample(
    withJsonFlag(withKnobFlags(command, 'fizz')),
    'escape',
    'escape --map diner_pantry --set waxMultiplier=0.4',
  );
}

async function runEscape(flags: EscapeFlags): Promise<void> {
  const { fizz } = await import('../../../sim/fizz/game.ts');
  const { formatReport, proveMaps, reportJson, saveLoss } = await import('./escape-report.ts');
  const configs = [...new Set(flags.map ?? fizz.maps)].map((map) =>
    fizz.parseConfig({ seats: fizz.seats.min, map: resolveMap(fizz, map), knobs: flags.set }),
  );
  const report = proveMaps(configs);
  const loss = saveLoss(report, flags.out ?? USUAL_REPLAY_FILE, flags.out !== undefined);
  if (flags.json) printJson(reportJson(report, loss));
  else printLines(formatReport(report, loss));
  if (!report.worst.proof.holds) process.exitCode = CHECK_FAILED;
}
