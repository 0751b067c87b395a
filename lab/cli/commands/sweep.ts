import { Option, type Command } from 'commander';
import { wholeNumber, withExample } from '../flags.ts';
import { matchCount, repeatable, withSweepFlags } from './sweep-flags.ts';

export function addSweepCommands(program: Command): void {
  addSweepCommand(program);
  addTuneCommand(program);
}

function addSweepCommand(program: Command): void {
  const command = program
    .command('sweep')
    .description('play many settings of knobs on the same seeds, and show what changes; the same command resumes');
  const require = new Option('--require <which>', 'exit with 1 unless any setting passes, or all do (default: any)');
  withSweepFlags(command)
    .addOption(require.choices(['any', 'all']))
    .option(
      '--matches <n>',
      'for each point: exactly this many, or with --precision the most (default: about 400)',
      matchCount,
    )
    .option(
      '--precision <text>',
      'play until intervals are this narrow: "round length within 1 s"; repeatable',
      repeatable,
    )
    .option('--point <id>', 'the point to look at closely, and to keep (default: the best)', wholeNumber(0));
  withExample(
    command,
    'sweep --knob "Ice Cube=x2" --bots normal,normal,normal,normal',
    'sweep --knob fuseSteps=20:40:5 --knob speed=2.5,3,3.5 --bots normal,normal --html report.html',
    'sweep drops.csv --bots normal,normal,normal,normal --target "median round 45 to 75 s"',
  ).action(async (file?: string) => (await import('./sweep-play.ts')).playSweep(file, command));
}

function addTuneCommand(program: Command): void {
  const command = program
    .command('tune')
    .description(
      'search knobs for a setting that meets targets, and confirm it on fresh seeds; exits with 1 if none does',
    );
  withSweepFlags(command)
    .option('--matches <n>', 'for each setting that the search tries (default: 240)', matchCount)
    .option('--confirm <n>', 'matches on fresh seeds for the answer (default: 8 times --matches)', matchCount)
    .option('--write-anyway', 'keep the answer even if it does not pass');
  withExample(
    command,
    'tune --knob fuseSteps=20:60 --target "median round 45 to 55 s" --bots normal,normal --write-rules tuned.yaml',
  ).action(async (file?: string) => (await import('./tune-play.ts')).playTuning(file, command));
}
