// What `tune` does.
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../../sim/core/errors.ts';
import { listed } from '../../sweeps/report/naming.ts';
import { runSweep } from '../../sweeps/run.ts';
import { passes } from '../../sweeps/tune/candidates.ts';
import { planTuning, tune, type Tuning } from '../../sweeps/tune/tune.ts';
import { describeTarget } from '../../sweeps/wording.ts';
import { counted, formatCount } from '../../web/text/wording.ts';
import { CHECK_FAILED, formatTable, printJson, printLines } from '../output.ts';
import { playRun } from '../play-run.ts';
import type { SweepFlags } from './sweep-flags.ts';
import { chooseKeeper, describeKept } from './sweep-keep.ts';
import { warnIfLong } from './sweep-play.ts';
import { readRequest } from './sweep-request.ts';
import { formatSweep } from './sweep-tables.ts';
import { chooseView, describeSaved, saveExports } from './sweep-view.ts';

export async function playTuning(file: string | undefined, command: Command): Promise<void> {
  const flags = command.opts<SweepFlags>();
  const asked = await readRequest(file, command);
  if (asked.request.precision?.length) {
    throw new InputError(`${file}: tune plays a set number of matches, so it takes no "precision". Give "matches".`);
  }
  const plan = await planTuning({ ...asked.request, confirmMatches: flags.confirm });
  const view = await chooseView(plan.opening, flags);
  const keeper = await chooseKeeper(asked, plan.opening, flags);
  await warnIfLong(plan.opening, plan.mostMatches, flags);

  const folders: string[] = [];
  const tuning = await tune(plan, (stage, name) => {
    console.error(`${stage.title}, ${counted(stage.matches, 'match', 'matches')}`);
    const out = flags.out === undefined ? undefined : join(flags.out, name);
    return playRun(stage, { ...flags, out }, runSweep, (folder) => void folders.push(folder));
  });
  if (tuning === undefined) return flags.json ? printJson({ status: 'interrupted', folders }) : undefined;

  const { confirmation, answer, atEnds, stages } = tuning;
  const [point] = answer.points;
  const passed = passes(answer, flags.allowUndecided);
  if (!flags.json)
    printLines([formatStages(tuning), '', formatSweep(confirmation, view), '', ...conclusion(tuning, passed)]);
  const saved = await saveExports(folders[stages.length], confirmation, view, flags);
  const remarks = confirmation.targets.map((target) => `Tuned for: ${describeTarget(target, confirmation.metrics)}`);
  const kept = passed || flags.writeAnyway ? keeper?.keep(point, [...remarks, verdictOf(tuning)]) : undefined;
  if (!passed) process.exitCode = CHECK_FAILED;
  if (flags.json) {
    const { verdict, breaksProof } = answer;
    const found = { name: point.name, knobs: point.knobs, factors: point.factors, verdict, breaksProof, atEnds };
    return printJson({
      status: 'finished',
      passed,
      ...found,
      stages,
      confirmation,
      folders,
      saved,
      kept: kept ?? null,
    });
  }
  const unkept = keeper ? ['So no setting was written. Add --write-anyway to keep this one.'] : [];
  printLines([
    ...(kept ? describeKept(kept, asked, flags) : unkept),
    ...describeSaved(flags, saved),
    `Folder of the confirmation: ${folders[stages.length]}`,
  ]);
}

function formatStages({ stages }: Tuning): string {
  const counts = ['Search', 'Settings', 'Matches'].map((title) => ({ title, align: 'right' }) as const);
  const rows = stages.map(({ settings, matches, leader }, at) => [at + 1, settings, formatCount(matches), leader]);
  return formatTable([...counts, { title: 'Best so far' }], rows);
}

function verdictOf({ answer: { points, verdict, breaksProof } }: Tuning): string {
  const [{ name, matches }] = points;
  const fresh = `in ${counted(matches, 'match', 'matches')} on fresh seeds`;
  if (breaksProof) return `Every setting that was tried breaks a proof. The nearest to the targets is ${name}.`;
  if (verdict === 'met') return `${name} met every target ${fresh}.`;
  if (verdict === 'undecided')
    return `${name} came out best, but is neither clearly in nor out of the targets ${fresh}.`;
  return `No setting was found that meets the targets. The nearest, ${name}, missed them ${fresh}.`;
}

function conclusion(tuning: Tuning, passed: boolean): string[] {
  const { answer, atEnds } = tuning;
  const ends = listed(atEnds.map(({ knob, end }) => `the ${end} end of ${knob}`));
  const advice =
    answer.verdict === 'undecided' ? 'A larger --confirm may settle it.' : 'Try wider ranges or other knobs.';
  return [
    ...(atEnds.length > 0 ? [`Warning: The answer is at ${ends}. A better one may lie beyond: widen the range.`] : []),
    passed ? `PASSED: ${verdictOf(tuning)}` : `FAILED: ${verdictOf(tuning)} ${advice}`,
  ];
}
