import type { Command } from 'commander';
import { InputError, within } from '../../../sim/core/errors.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { readReplay } from '../../files/replay-file.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { BAD_INPUT, CHECK_FAILED, printJson } from '../output.ts';

export function addReplayCommands(program: Command): void {
  const replay = program.command('replay').description('work with replay files');
  const verify = replay
    .command('verify')
    .description('play replays again and check that every hash agrees')
    .argument('<file...>', 'replay files')
    .action(verifyFiles);
  withExample(withJsonFlag(verify), 'replay verify replays/fizz/*.json');
}

interface Report {
  readonly file: string;
  readonly ok: boolean;
  /** Null for a file that could not be read. */
  readonly hash: string | null;
  readonly problem?: string;
}

async function verifyFiles(files: readonly string[], { json }: JsonFlag): Promise<void> {
  const reports: Report[] = [];
  for (const file of files) reports.push(await verifyFile(file));
  for (const { file, ok, hash, problem } of reports) {
    if (hash === null) console.error(`error: ${problem}`);
    else if (!json) console.log(ok ? `ok    ${file}  ${hash}` : `FAIL  ${file}: ${problem}`);
  }
  if (json) printJson(reports);
  if (reports.some(({ hash }) => hash === null)) process.exitCode = BAD_INPUT;
  else if (reports.some(({ ok }) => !ok)) process.exitCode = CHECK_FAILED;
}

/** One unreadable file must not hide the verdicts on the others. */
async function verifyFile(file: string): Promise<Report> {
  try {
    const { game, replay } = await readReplay(file);
    return { file, ...within(file, () => verifyReplay(game, replay)) };
  } catch (error) {
    if (error instanceof InputError) return { file, ok: false, hash: null, problem: error.message };
    throw error;
  }
}
