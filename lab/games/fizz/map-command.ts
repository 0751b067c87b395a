import type { Command } from 'commander';
import { countOf, formatFinding } from '../../../sim/fizz/maps/finding.ts';
import { PACKS, SHIPPED_MAPS } from '../../../sim/fizz/maps/shipped.generated.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../../cli/flags.ts';
import { CHECK_FAILED, printJson, readEach } from '../../cli/output.ts';
import { mapFileChecker, type MapFileReport } from './map-files.ts';

export function addMapCommands(program: Command): void {
  const check = program
    .command('map')
    .description('work with Fizz Frenzy map files')
    .command('check')
    .description('check map files against every rule; exits with 1 if one fails, and 0 for warnings alone')
    .argument('<file...>', 'map files, each in a folder named for its pack')
    .action(runCheck);
  withExample(withJsonFlag(check), 'map check fixtures/fizz/arenas/diner/maps/diner_crossroads.map');
}

function runCheck(files: readonly string[], { json }: JsonFlag): void {
  const reports = readEach(files, mapFileChecker(PACKS, SHIPPED_MAPS));
  if (reports.length === 0) return;
  if (json) printJson(reports.map(({ file, errors, warnings }) => ({ file, errors, warnings })));
  else console.log(reports.flatMap(formatReport).join('\n'));
  if (reports.some(({ errors }) => errors.length > 0)) process.exitCode ??= CHECK_FAILED;
}

function formatReport({ file, errors, warnings }: MapFileReport): string[] {
  const verdict = errors.length === 0 ? 'ok' : countOf(errors.length, 'error');
  return [
    ...errors.map((error) => formatFinding(file, error)),
    ...warnings.map((warning) => formatFinding(file, { ...warning, message: `warning: ${warning.message}` })),
    `${file}: ${verdict}${warnings.length === 0 ? '' : `, ${countOf(warnings.length, 'warning')}`}`,
  ];
}
