import { parse } from 'node:path';
import type { Command } from 'commander';
import { within } from '../../../sim/core/errors.ts';
import type { ScenarioResult } from '../../../sim/fizz/scenario/play.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../../cli/flags.ts';
import { CHECK_FAILED, printJson, readEach } from '../../cli/output.ts';
import { readText } from '../../files/disk.ts';
import { parseJson } from '../../files/json.ts';

interface ScenarioFlags extends JsonFlag {
  readonly frames?: boolean;
}

type Report = ScenarioResult & { readonly file: string };

export function addScenarioCommand(program: Command): void {
  const command = program
    .command('scenario')
    .description('play Fizz Frenzy positions and check what must follow')
    .argument('<file...>', 'scenario files')
    .option('--frames', 'print a line of JSON for each step instead of the report')
    .action(async (files: string[], flags: ScenarioFlags) => print(await playFiles(files), flags));
  withExample(withJsonFlag(command), 'scenario fixtures/fizz/scenarios/walk-off.json --frames');
}

async function playFiles(files: readonly string[]): Promise<Report[]> {
  const { MAX_SCENARIO_BYTES, parseScenario } = await import('../../../sim/fizz/scenario/format.ts');
  const { playScenario } = await import('../../../sim/fizz/scenario/play.ts');
  return readEach(files, (file) => {
    const raw = parseJson(readText(file, MAX_SCENARIO_BYTES), file);
    return { file, ...within(file, () => playScenario(parseScenario(raw), parse(file).name)) };
  });
}

function print(reports: readonly Report[], flags: ScenarioFlags): void {
  if (reports.length === 0) return;
  const failed = reports.filter(({ failures }) => failures.length > 0);
  if (flags.frames) {
    for (const { frames } of reports) console.log(frames.map((frame) => JSON.stringify(frame)).join('\n'));
    for (const report of failed) console.error(describe(report));
  } else if (flags.json) {
    printJson(reports.map(({ file, name, failures }) => ({ file, name, ok: failures.length === 0, failures })));
  } else {
    for (const report of reports) console.log(describe(report));
    if (reports.length > 1) console.log(`\n${reports.length - failed.length} of ${reports.length} scenarios hold.`);
  }
  if (failed.length > 0) process.exitCode ??= CHECK_FAILED;
}

function describe({ file, failures }: Report): string {
  const lines = failures.map(
    ({ after, path, expected, actual }) =>
      `\n      after ${after}: ${path} is ${JSON.stringify(actual)}, expected ${JSON.stringify(expected)}`,
  );
  return `${failures.length === 0 ? 'ok  ' : 'FAIL'}  ${file}${lines.join('')}`;
}
