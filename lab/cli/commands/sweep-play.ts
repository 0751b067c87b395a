// What `sweep` does, and `run show` for a sweep.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { InputError } from '../../../sim/core/errors.ts';
import { estimateCoreSeconds } from '../../sweeps/cost.ts';
import { planSweep } from '../../sweeps/plan.ts';
import { readSweep } from '../../sweeps/read.ts';
import { runSweep } from '../../sweeps/run.ts';
import { candidatesOf, compareCandidates, passes } from '../../sweeps/tune/candidates.ts';
import type { PointResult, SweepPlan, SweepResults } from '../../sweeps/types.ts';
import { counted, formatDuration } from '../../web/text/wording.ts';
import { CHECK_FAILED, printJson, printLines } from '../output.ts';
import { playRun } from '../play-run.ts';
import type { SweepFlags, ViewFlags } from './sweep-flags.ts';
import { chooseKeeper, describeKept } from './sweep-keep.ts';
import { readRequest } from './sweep-request.ts';
import { formatSweep } from './sweep-tables.ts';
import { chooseView, describeSaved, saveExports } from './sweep-view.ts';

/** A run that should take longer says so first. */
const LONG_SECONDS = 60;

interface Judgement {
  readonly passed: boolean;
  readonly words: string;
  /** The best setting that passes. */
  readonly chosen?: PointResult;
}

export async function playSweep(file: string | undefined, command: Command): Promise<void> {
  const flags = command.opts<SweepFlags>();
  const asked = await readRequest(file, command);
  const plan = await planSweep(asked.request);
  const view = await chooseView(plan, flags);
  const keeper = await chooseKeeper(asked, plan, flags);
  const named = flags.point ?? (plan.targets.length === 0 && plan.askedPoints === plan.lineUps.length ? 0 : undefined);
  if (plan.targets.length === 0 && keeper !== undefined && named === undefined) {
    throw new InputError('say which point to write with --point, or give a --target to choose by.');
  }
  if (plan.targets.length === 0 && (flags.require !== undefined || flags.allowUndecided)) {
    throw new InputError('--require and --allow-undecided need a --target.');
  }
  await warnIfLong(plan, plan.matches, flags);

  await playRun(plan, flags, runSweep, async (folder, results) => {
    const isFinished = results.status === 'finished';
    const judgement = isFinished && plan.targets.length > 0 ? judge(results, flags) : undefined;
    if (!flags.json) printLines([formatSweep(results, view), '', ...(judgement ? [judgement.words] : [])]);
    const chosen = named === undefined ? judgement?.chosen : { ...plan.points[named], id: named };
    const saved = isFinished ? await saveExports(folder, results, view, flags) : [];
    const kept = isFinished && chosen ? keeper?.keep(chosen, [`From "${plan.title}": ${chosen.name}`]) : undefined;
    if (judgement?.passed === false) process.exitCode = CHECK_FAILED;
    if (flags.json) {
      const written = kept && chosen ? { ...kept, point: chosen.id } : null;
      return printJson({ ...results, folder, passed: judgement?.passed ?? null, saved, kept: written });
    }

    const unkept = keeper && isFinished ? ['Nothing passed, so no setting was written. Choose one with --point.'] : [];
    printLines([
      ...describeSaved(flags, saved),
      ...(kept && chosen ? [`Kept #${chosen.id}, ${chosen.name}.`, ...describeKept(kept, asked, flags)] : unkept),
      ...footer(folder, results),
    ]);
  });
}

export async function showSweep(folder: string, plan: SweepPlan, flags: ViewFlags): Promise<void> {
  const view = await chooseView(plan, flags);
  const results = await readSweep(folder);
  const saved = await saveExports(folder, results, view, flags);
  if (flags.json) printJson({ ...results, folder, saved });
  else printLines([formatSweep(results, view), '', ...describeSaved(flags, saved), ...footer(folder, results)]);
}

/** `matches` are taken to cost what those of `plan` do. */
export async function warnIfLong(plan: SweepPlan, matches: number, { workers, queue }: SweepFlags): Promise<void> {
  const cores = Math.min(workers ?? Infinity, availableParallelism());
  const seconds = ((await estimateCoreSeconds(plan)) * matches) / plan.matches / cores;
  if (seconds < LONG_SECONDS || queue !== undefined) return;
  const cost = `roughly ${formatDuration(Number(seconds.toPrecision(1)))} on ${counted(cores, 'core')}`;
  console.error(`Up to ${counted(matches, 'match', 'matches')}: ${cost}. Ctrl-C stops and keeps what is done.`);
}

function judge(results: SweepResults, { require = 'any', allowUndecided }: SweepFlags): Judgement {
  const candidates = candidatesOf(results).sort(compareCandidates);
  const passing = candidates.filter((candidate) => passes(candidate, allowUndecided));
  const passed = passing.length >= (require === 'all' ? candidates.length : 1);
  const open = candidates.filter((candidate) => passes(candidate, true)).length - passing.length;
  const broken = candidates.filter(({ breaksProof }) => breaksProof).length;
  const words = [
    `${passed ? 'PASSED' : 'FAILED'}: ${passing.length} of ${counted(candidates.length, 'setting')}`,
    allowUndecided ? ' missed no target' : ' met every target',
    results.lineUps.length > 1 ? ' with every line-up' : '',
    broken > 0 ? ' without breaking a proof.' : '.',
    !passed && open > 0 ? ` With more --matches, ${open} undecided may yet pass.` : '',
  ].join('');
  return { passed, words, chosen: passing.at(0)?.points[0] };
}

function footer(folder: string, { digest, status }: SweepResults): string[] {
  return [
    ...(digest === null ? [] : [`Digest: ${digest}`]),
    `Folder: ${folder}${status === 'finished' ? '' : ` (${status})`}`,
  ];
}
