// The flags of `sweep`, `tune` and `run show`. What they lead to is loaded only when one of those runs.
import { Option, type Command } from 'commander';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { MAX_POINTS, MAX_SWEEP_MATCHES } from '../../sweeps/types.ts';
import { addKnob, nameList, onlyOnce, wholeNumber, withJsonFlag, withSetupFlags } from '../flags.ts';
import type { JsonFlag, SetupFlags } from '../flags.ts';
import { withRunFlags, type RunFlags } from '../play-run.ts';

/** What to show of a sweep, and what to save. */
export interface ViewFlags extends JsonFlag {
  readonly metric?: readonly string[];
  readonly point?: number;
  readonly byMap?: boolean;
  readonly csv?: string;
  readonly svg?: string;
  readonly html?: string;
}

export interface SweepFlags extends SetupFlags, RunFlags, ViewFlags {
  readonly bots?: readonly string[][];
  readonly knob?: readonly string[];
  readonly table?: string;
  readonly sample?: number;
  readonly baseline?: KnobValues;
  readonly map?: readonly string[];
  readonly target?: readonly string[];
  readonly title?: string;
  readonly matches?: number;
  readonly allowUndecided?: boolean;
  readonly writeRules?: string;
  readonly writeMaps?: string;
  readonly editMaps?: boolean;
  /** Of `sweep` alone. */
  readonly precision?: readonly string[];
  readonly require?: 'any' | 'all';
  /** Of `tune` alone. */
  readonly confirm?: number;
  readonly writeAnyway?: boolean;
}

export const matchCount = wholeNumber(1, MAX_SWEEP_MATCHES);

export function repeatable(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function addLineUp(text: string, earlier: readonly string[][] = []): string[][] {
  return [...earlier, nameList(text)];
}

/** What `sweep` and `tune` share. Each then adds its own to the group that this ends in. */
export function withSweepFlags(command: Command): Command {
  command
    .argument('[file]', 'a sweep file in YAML or JSON, or a CSV of drop tables; flags override it')
    .optionsGroup('What to try:')
    .option('--knob <name=values>', 'a list 1,2,3, a range FROM:TO:STEP, or factors x1,x2; repeatable', repeatable)
    .option('--table <file>', 'a CSV with a heading for each knob and a row for each setting', onlyOnce)
    .option('--sample <n>', 'this many settings, evenly spread, in place of a grid', wholeNumber(2, MAX_POINTS))
    .option('--bots <a,b,...>', 'a line-up, with a bot for each seat; repeat it for more line-ups', addLineUp)
    .option('--map <id|file,...>', 'repeatable (default: every shipped map)', nameList)
    .option('--baseline <knob=value>', 'compare with this, not the game as it stands; repeatable', addKnob);
  withSetupFlags(command).option('--title <text>', 'a name for it, in the lab and in reports');
  withViewFlags(command.optionsGroup('What to show:'))
    .optionsGroup('Keeping the chosen setting:')
    .option('--write-rules <file>', 'write its knobs into a rules file, which --rules reads')
    .option('--write-maps <dir>', 'copy the maps here, with its drop weights')
    .addOption(new Option('--edit-maps', "put its drop weights into the maps' own files").conflicts('writeMaps'));
  return withRunFlags(command.optionsGroup('Where to play:'))
    .optionsGroup('Judging:')
    .option('--target <text>', 'such as "median round 45 to 75 s, draws under 5%"; repeatable', repeatable)
    .option('--allow-undecided', 'let a setting pass that has not clearly missed a target');
}

export function withViewFlags(command: Command): Command {
  return withJsonFlag(command)
    .option('--metric <name,...>', 'the metrics to show, or "all" (default: the targets\', or the first two)', nameList)
    .option('--by-map', 'show every point on each map, and not one point alone')
    .option('--csv <file>', 'save every result for a spreadsheet')
    .option('--svg <dir>', 'save the charts')
    .option('--html <file>', 'save a report in one file');
}
