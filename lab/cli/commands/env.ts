import { constants } from 'node:os';
import type { Command } from 'commander';
import { DEFAULT_GAME, loadGame } from '../../../sim/index.ts';
import { MAX_ENVIRONMENTS, MAX_REPEAT, type EnvironmentOptions } from '../../learn/types.ts';
import {
  nameList,
  onlyOnce,
  resolveMap,
  wholeNumber,
  withExample,
  withJsonFlag,
  withKnobFlags,
  type JsonFlag,
  type SetupFlags,
} from '../flags.ts';
import { printJson } from '../output.ts';
import { onStopSignal, type StopSignal } from '../signals.ts';
import { formatCount } from '../../web/text/wording.ts';

const USUAL_SAMPLES = 100_000;
const PROGRESS_MS = 5_000;

interface CourseFlags extends Omit<SetupFlags, 'rounds'> {
  readonly opponents?: string[];
  readonly seats?: number;
  readonly map?: string[];
  readonly repeat?: number;
  readonly reward?: string;
  readonly maxSteps?: number;
}

interface EnvFlags extends CourseFlags {
  readonly count?: number;
  readonly teacher?: string;
}

interface DatasetFlags extends CourseFlags, JsonFlag {
  readonly teacher: string;
  readonly samples: number;
  readonly out: string;
}

export function addEnvCommands(program: Command): void {
  const env = program
    .command('env')
    .description('serve the learning environment on standard input and output, for Python or any other language')
    .option('--count <n>', 'environments that step together (default: 1)', wholeNumber(1, MAX_ENVIRONMENTS))
    .option('--teacher <bot>', "a bot that says what it would do in the learner's place", onlyOnce);
  withExample(withCourseFlags(env), 'env --count 64 --opponents easy,normal --reward shaped').action(serve);

  const dataset = program
    .command('dataset')
    .description('let a bot play, and save what it saw and did as a file that NumPy reads')
    .requiredOption('--teacher <bot>', 'the bot whose play is saved', onlyOnce)
    .requiredOption('--out <file>', 'the .npz file to write')
    .option('--samples <n>', 'exactly this many choices', wholeNumber(1), USUAL_SAMPLES);
  const example = 'dataset --teacher frenzy --opponents normal,hard --out frenzy.npz';
  withExample(withJsonFlag(withCourseFlags(dataset)), example).action(saveDataset);
}

function withCourseFlags(command: Command): Command {
  command
    .option('--opponents <a,b,...>', 'built-in bots or .policy files, drawn for each seat (default: random)', nameList)
    .option('--seats <n>', "players in an episode (default: the game's fewest)", wholeNumber(1))
    .option('--map <id|file,...>', 'repeatable; an episode draws one (default: every shipped map)', nameList)
    .option('--repeat <n>', 'steps for which an action is held (default: 1)', wholeNumber(1, MAX_REPEAT))
    .option('--reward <name>', 'what a step earns (default: outcome)', onlyOnce)
    .option('--max-steps <n>', 'truncate an episode after this many steps (default: never)', wholeNumber(1))
    .option('--game <id>', 'the game to play', DEFAULT_GAME)
    .option('--seed <text>', 'the same seed gives the same episodes', '1');
  return withKnobFlags(command);
}

async function optionsOf(flags: CourseFlags): Promise<EnvironmentOptions> {
  const { seed, opponents, seats, repeat, reward, maxSteps } = flags;
  const game = await loadGame(flags.game);
  const maps = flags.map?.map((idOrFile) => resolveMap(game, idOrFile));
  return { game: game.id, seed, opponents, seats, maps, knobs: flags.set, repeat, reward, maxSteps };
}

async function serve({ count, teacher, ...flags }: EnvFlags): Promise<void> {
  const { createEnvironment } = await import('../../learn/environment.ts');
  const { serveEnvironment } = await import('../../learn/bridge/protocol.ts');
  const environment = await createEnvironment({ ...(await optionsOf(flags)), count, teacher });
  if (process.stdin.isTTY) console.error('This is for a program to talk to: see docs/python.md. Ctrl-D ends it.');
  await serveEnvironment(environment, process.stdin.setEncoding('utf8'), process.stdout);
}

async function saveDataset({ teacher, samples, out, json, ...flags }: DatasetFlags): Promise<void> {
  const { writeDataset } = await import('../../learn/bridge/dataset.ts');
  const options = { ...(await optionsOf(flags)), teacher };
  const stopper = new AbortController();
  const { signal } = stopper;
  const stopListening = onStopSignal((name) => stopper.abort(name));
  let done = 0;
  const ticker = setInterval(
    () => console.error(`${formatCount(done)} of ${formatCount(samples)} samples`),
    PROGRESS_MS,
  );
  try {
    const endings = await writeDataset({ path: out, samples, options, signal, onProgress: (count) => (done = count) });
    const { win: wins, draw: draws, loss: losses, truncated } = endings;
    const episodes = wins + draws + losses + truncated;
    if (json) return printJson({ file: out, samples, episodes, wins, draws, losses, truncated });
    console.log(
      `Saved ${formatCount(samples)} samples of ${teacher} as ${out}. ` +
        `Episodes: ${wins} won, ${draws} drawn, ${losses} lost and ${truncated} cut short.`,
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    console.error('Stopped. Nothing was written.');
    process.exitCode = 128 + constants.signals[signal.reason as StopSignal];
  } finally {
    clearInterval(ticker);
    stopListening();
  }
}
