import { constants } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_GAME, loadGame } from '../../../sim/index.ts';
import type { Backend } from '../../learn/backend.ts';
import { poolScores } from '../../learn/scores.ts';
import * as types from '../../learn/types.ts';
import type { BackendName, TrainingPlan, TrainingPoint, TrainingProgress } from '../../learn/types.ts';
import { MAX_WORKERS } from '../../runs/types.ts';
import * as flag from '../flags.ts';
import { printJson, printLines } from '../output.ts';
import { onStopSignal, type StopSignal } from '../signals.ts';
import { formatCount } from '../../web/text/wording.ts';

const RUNS_ROOT = 'runs';
const LINE_SECONDS = 10;

interface TrainFlags extends Omit<flag.SetupFlags, 'rounds'>, flag.JsonFlag {
  readonly imitation?: number;
  readonly ppo?: number;
  readonly teacher?: string;
  readonly opponents?: string[];
  readonly seats?: number;
  readonly map?: string[];
  readonly reward?: string;
  readonly repeat?: number;
  readonly hidden?: number[];
  readonly batch?: number;
  readonly learningRate?: number;
  readonly entropyBonus?: number;
  readonly from?: string;
  readonly backend?: BackendName;
  readonly workers?: number;
  readonly out?: string;
}

export function addTrainCommands(program: Command): void {
  const { TRAINING_DEFAULTS: defaults } = types;
  const command = program
    .command('train')
    .description('train a policy by imitation and then PPO; the same command resumes')
    .option(
      '--imitation <samples>',
      `as in 500k or 2M (default: ${defaults.imitationSamples / 1e6}M; 0 with --from)`,
      sampleCount,
    )
    .option('--ppo <samples>', `after that (default: ${defaults.ppoSamples / 1e6}M)`, sampleCount)
    .option('--teacher <bot>', 'the built-in bot or checkpoint to imitate (default: the strongest tier)', flag.onlyOnce)
    .option(
      '--opponents <a,b,...>',
      'built-in bots or checkpoints, beside its past selves (default: all tiers but the weakest)',
      flag.nameList,
    )
    .option('--from <file>', 'start from this checkpoint', flag.onlyOnce)
    .option('--game <id>', 'the game to play', DEFAULT_GAME)
    .option('--seats <n>', 'players in a round (default: the fewest)', flag.wholeNumber(1))
    .option('--map <id|file,...>', 'repeatable (default: every shipped map)', flag.nameList)
    .option('--seed <text>', 'the same seed and back end give the same policy', '1')
    .option('--reward <name>', "outcome, or one of the game's (default: the game's first)")
    .option('--repeat <n>', 'hold each action this long (default: 1)', flag.wholeNumber(1, types.MAX_REPEAT))
    .option('--hidden <widths>', `the network's layers (default: ${defaults.hidden.join()})`, widths)
    .option(
      '--batch <samples>',
      `an iteration's (default: ${defaults.batch})`,
      flag.wholeNumber(types.MIN_BATCH, types.MAX_BATCH),
    )
    .option('--learning-rate <x>', `PPO's, at its start (default: ${defaults.learningRate})`, fraction)
    .option(
      '--entropy-bonus <x>',
      `PPO's reward for keeping choices open (default: ${defaults.entropyBonus})`,
      fraction,
    )
    .addOption(new Option('--backend <name>', '(default: the first that works)').choices(types.BACKENDS))
    .option('--workers <n>', 'threads that play (default: one for each core)', flag.wholeNumber(1, MAX_WORKERS))
    .option('--out <dir>', `where to keep it (default: a folder under ./${RUNS_ROOT}/ named for the plan)`);
  flag
    .withExample(
      flag.withJsonFlag(flag.withKnobFlags(command)),
      'train --imitation 1M --ppo 1M --out runs/first',
      'tournament --bots runs/first/latest.policy,easy --rounds 1',
    )
    .action(runTraining);
}

async function runTraining(flags: TrainFlags): Promise<void> {
  const { defaultTrainingFolder, planTraining } = await import('../../learn/plan.ts');
  const game = await loadGame(flags.game);
  const maps = flags.map?.map((idOrFile) => flag.resolveMap(game, idOrFile));
  const samples = { imitationSamples: flags.imitation, ppoSamples: flags.ppo };
  const training = await planTraining({ ...flags, ...samples, maps, knobs: flags.set });
  const folder = flags.out ?? defaultTrainingFolder(RUNS_ROOT, training.plan);

  const stopper = new AbortController();
  const stopListening = onStopSignal((signal) => stopper.abort(signal));
  const { train } = await import('../../learn/train.ts');
  const options = { folder, workers: flags.workers, backend: flags.backend, signal: stopper.signal };
  const progress = await train(training, { ...options, ...report(training.plan, folder) }).finally(stopListening);

  printEnd(folder, progress, flags);
  if (progress.status !== 'finished') {
    console.error('Stopped, and all is kept. Run the same command again to resume.');
    process.exitCode = 128 + constants.signals[stopper.signal.reason as StopSignal];
  }
}

interface Reporter {
  onStart(backend: Backend, points: readonly TrainingPoint[]): void;
  onPoint(points: readonly TrainingPoint[]): void;
}

/** A line now and then on standard error, each on the rounds since the last. */
function report(plan: TrainingPlan, folder: string): Reporter {
  const planned = plan.imitationSamples + plan.ppoSamples;
  let shown = 0;
  return {
    onStart({ name, reason }, points) {
      console.error(`Training in ${folder}, on ${name}${reason === undefined ? '' : ` (tfjs-node: ${reason})`}.`);
      shown = points.length;
      if (shown > 0) console.error(`Found ${formatCount(points[shown - 1].samples)} samples already learnt.`);
    },
    onPoint(points) {
      const [before, now] = [points[shown - 1] as TrainingPoint | undefined, points[points.length - 1]];
      const seconds = now.seconds - (before?.seconds ?? 0);
      if (seconds < LINE_SECONDS && now.samples < planned) return;
      const rate = formatCount(Math.round((now.samples - (before?.samples ?? 0)) / seconds));
      const scores = Object.entries(poolScores(points.slice(shown).map(({ scores }) => scores))).map(
        ([name, { wins, draws, losses }]) => `${name} ${wins}-${draws}-${losses}`,
      );
      const done = `${Math.min(100, Math.floor((100 * now.samples) / planned))}%`.padStart(4);
      console.error(`${done} ${now.phase}, ${rate} samples/s; won-drawn-lost: ${scores.join(', ')}`);
      shown = points.length;
    },
  };
}

function printEnd(folder: string, { status, points }: TrainingProgress, { json }: TrainFlags): void {
  const last = points.at(-1);
  const policy = last === undefined ? null : join(folder, types.LATEST_FILE);
  const { samples = 0, seconds = 0, cpuSeconds = 0, backend = null } = last ?? {};
  if (json) return printJson({ folder, status, policy, backend, samples, seconds, cpuSeconds });
  if (policy === null) return;
  printLines([
    `Learnt from ${formatCount(samples)} samples in ${formatCount(Math.round(seconds))} s, on ${backend}.`,
    `The policy is ${policy}, which plays wherever --bots takes a name.`,
  ]);
}

function sampleCount(text: string): number {
  const [, number, unit] =
    /^(\d+(?:\.\d+)?(?:e\d+)?)\s*([km]?)$/i.exec(text.trim().replace(/[_,](?=\d{3}(?!\d))/g, '')) ?? [];
  const count = Number(number) * (unit === '' ? 1 : /k/i.test(unit) ? 1e3 : 1e6);
  if (Math.abs(count - Math.round(count)) < 1e-3 && count <= types.MAX_SAMPLES) return Math.round(count);
  throw new InvalidArgumentError(`Write a count such as 0, 20000, 500k or 1.5M, up to ${types.MAX_SAMPLES / 1e6}M.`);
}

function widths(text: string): number[] {
  const layers = text.split(',').map((width) => flag.wholeNumber(1, types.MAX_HIDDEN_WIDTH)(width));
  if (layers.length <= types.MAX_HIDDEN_LAYERS) return layers;
  throw new InvalidArgumentError(`There may be at most ${types.MAX_HIDDEN_LAYERS} layers.`);
}

function fraction(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError('It must be a number from 0 to 1, with a point for decimals.');
}
