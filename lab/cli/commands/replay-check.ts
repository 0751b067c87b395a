// The replay commands that say whether play is as it was.
import type { Command } from 'commander';
import { within } from '../../../sim/core/errors.ts';
import { diffScripts } from '../../../sim/core/replay/diff.ts';
import type { Replay } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { writeOverOwnKind } from '../../files/disk.ts';
import { readReplay } from '../../files/replay-file.ts';
import { checkFile, describeDifference, describeProblem, type Check } from '../../replays/check.ts';
import { formatJunit } from '../../replays/junit.ts';
import { rerecord, saveRerecording, type Rerecording } from '../../replays/rerecord.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { BAD_INPUT, CHECK_FAILED, printJson, printLines } from '../output.ts';

export function addCheckCommands(replay: Command): void {
  const verify = replay
    .command('verify')
    .description('play replays again and check that every hash agrees')
    .argument('<file...>', 'replay files')
    .option('--junit <file>', 'also write the results as JUnit XML')
    .action(verifyFiles);
  withExample(withJsonFlag(verify), 'replay verify replays/fizz/*.json --junit build/replays.xml');

  const diff = replay
    .command('diff')
    .description('find the first step at which two replays part, and the fields that differ')
    .argument('<a>', 'a replay file')
    .argument('<b>', 'another')
    .action(diffFiles);
  withExample(withJsonFlag(diff), 'replay diff runs/before.json runs/after.json');

  const again = replay
    .command('rerecord')
    .description('show how golden replays have changed, and bring them and their traces up to date')
    .argument('<file...>', 'replay files')
    .option('--dry-run', 'write nothing')
    .action(rerecordFiles);
  withExample(withJsonFlag(again), 'replay rerecord replays/fizz/*.json --dry-run');
}

async function verifyFiles(files: readonly string[], { json, junit }: JsonFlag & { junit?: string }): Promise<void> {
  const checks: Check[] = [];
  for (const file of files) checks.push(await checkFile(file));
  if (junit !== undefined) writeOverOwnKind(junit, formatJunit(checks), 'a JUnit report', /<testsuites?[\s>]/);

  for (const { hash, problem } of checks) if (hash === null) console.error(`error: ${problem}`);
  if (json) printJson(checks);
  else printLines(checks.filter(({ hash }) => hash !== null).map(describeCheck));
  if (checks.some(({ hash }) => hash === null)) process.exitCode = BAD_INPUT;
  else if (checks.some(({ ok }) => !ok)) process.exitCode = CHECK_FAILED;
}

function describeCheck(check: Check): string {
  const { ok, file, hash } = check;
  return ok ? `ok    ${file}  ${hash}` : `FAIL  ${file}: ${describeProblem(check).replaceAll('\n', '\n      ')}`;
}

async function diffFiles(left: string, right: string, { json }: JsonFlag): Promise<void> {
  const scripts: Script[] = [];
  for (const file of [left, right]) {
    const { game, replay } = await readReplay(file);
    scripts.push(within(file, () => new Script(game, replay)));
  }
  const difference = diffScripts(scripts[0], scripts[1]);
  scripts.forEach(({ game, replay }, side) => {
    const { problem } = verifyReplay(game, replay);
    if (problem) console.error(`warning: ${[left, right][side]}: ${problem} Its inputs are compared as they play now.`);
  });

  const { step = null, fields = [], causes = [] } = difference ?? {};
  if (json) printJson({ firstDifferentStep: step, fields, causes });
  else if (difference) printLines(describeDifference(difference, `${left} → ${right}`));
  else printLines([`They are the same in all ${scripts[0].steps} steps.`]);
  if (difference) process.exitCode = CHECK_FAILED;
}

async function rerecordFiles(files: readonly string[], flags: JsonFlag & { dryRun?: boolean }): Promise<void> {
  // All are played before any is written, so that a bad file leaves the set as it was.
  const results: Rerecording[] = [];
  for (const file of files) results.push(await rerecord(file));
  if (!flags.dryRun) results.forEach(saveRerecording);

  if (flags.json) {
    return printJson(
      results.map(({ check: { file, difference }, before, after, trace }) => ({
        ...{ file, changed: after !== undefined, traced: trace !== undefined, difference },
        ...{ before: before.result, after: (after ?? before).result },
      })),
    );
  }
  printLines(results.map(describeRerecording));
  if (results.some(({ before, after }) => before.rulesVersion === after?.rulesVersion)) {
    console.log(
      "\nUnless these files were edited, the rules have changed under the same rules version. If it is released, users' replays " +
        'will break too: see "Old rules" in docs/replays.md.',
    );
  }
  if (flags.dryRun) console.log('\nNothing was written.');
}

function describeRerecording({ check, before, after, trace }: Rerecording): string {
  if (after === undefined) return `${trace ? 'traced ' : 'same   '}  ${check.file}`;
  const summary = ({ result: { steps, winner, hash } }: Replay): string =>
    `${steps} steps, ${winner === null ? 'no winner' : `seat ${winner} wins`}, hash ${hash}`;
  const lines = [`changed  ${check.file}`, describeProblem(check), `was: ${summary(before)}`, `now: ${summary(after)}`];
  return lines.join('\n').replaceAll('\n', '\n         ');
}
