import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, within } from '../../../sim/core/errors.ts';
import type { Replay } from '../../../sim/core/replay/format.ts';
import { withExample, withJsonFlag, type JsonFlag } from '../../cli/flags.ts';
import { CHECK_FAILED, printJson, printLines, readEach } from '../../cli/output.ts';
import type { Chronicle } from './chronicle.ts';

export function addLogCommands(brimstone: Command): void {
  const fixtures = brimstone
    .command('fixtures')
    .description('play written-out battles and print their logs; exits with 1 if a command is refused')
    .argument('[files...]', 'fixture files (default: the three that are shipped)')
    .option('--out <dir>', 'also save each as a replay, for the debugger');
  withExample(withJsonFlag(fixtures), 'brimstone fixtures', 'brimstone fixtures my-battle.json --out runs').action(
    runFixtures,
  );

  const log = brimstone
    .command('log')
    .description("print a replay's log, with every roll; exits with 1 if it no longer plays as recorded")
    .argument('<file>', 'a replay of Brimstone');
  withExample(withJsonFlag(log), 'brimstone log replays/brimstone/stock-search-duel.json').action(printLog);
}

const linesOf = ({ seed, log, result }: Chronicle): string[] => [
  ...log,
  `Seed ${seed}, ${log.length} events. ${result}.`,
];

async function runFixtures(files: readonly string[], flags: JsonFlag & { out?: string }): Promise<void> {
  const { formatReplay } = await import('../../../sim/core/replay/format.ts');
  const { makeFolder, writeWhole } = await import('../../files/disk.ts');
  const { chronicleOf } = await import('./chronicle.ts');
  const { playFixture } = await import('./fixture.ts');
  const { filesIn, readFile } = await import('./shipped-data.ts');
  const keep = (folder: string, name: string, replay: Replay): string => {
    const path = join(folder, `${name.replace(/[^\p{L}\d]+/gu, '-')}.replay.json`);
    makeFolder(folder);
    writeWhole(path, formatReplay(replay));
    return path;
  };

  const played = readEach(files.length > 0 ? files : filesIn('battles'), (file) => {
    const { name, replay } = readFile(file, playFixture);
    const saved = flags.out === undefined ? null : keep(flags.out, name, replay);
    return { name, hash: replay.result.hash, ...chronicleOf(replay), saved };
  });
  if (played.some(({ refusals }) => refusals > 0)) process.exitCode ??= CHECK_FAILED;
  if (flags.json) return printJson(played);
  const actions = [...new Set(played.flatMap((one) => one.actions))].sort();
  printLines([
    ...played.flatMap((one) => [one.name, ...linesOf(one), ...(one.saved === null ? [] : [`Saved ${one.saved}.`]), '']),
    ...(actions.length === 0 ? [] : [`Actions covered: ${actions.join(', ')}.`]),
  ]);
}

async function printLog(file: string, flags: JsonFlag): Promise<void> {
  const { verifyReplay } = await import('../../../sim/core/replay/verify.ts');
  const { readReplay } = await import('../../files/replay-file.ts');
  const { chronicleOf } = await import('./chronicle.ts');
  const { game, replay } = await readReplay(file);
  if (game.id !== 'brimstone') throw new InputError(`${file}: this is a replay of ${game.title}, not of Brimstone.`);
  const { ok } = within(file, () => verifyReplay(game, replay));
  const chronicle = chronicleOf(replay);
  if (flags.json) printJson({ ok, ...chronicle });
  else printLines(linesOf(chronicle));
  if (ok) return;
  console.error(`${file}: this is not the battle that was recorded. \`replay verify\` says where they part.`);
  process.exitCode = CHECK_FAILED;
}
