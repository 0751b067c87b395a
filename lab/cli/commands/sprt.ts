import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../../sim/core/errors.ts';
import { parseWith } from '../../../sim/core/schema.ts';
import { runPlan } from '../../runs/run.ts';
import { MAX_MATCHES, type RunSummary } from '../../runs/types.ts';
import { hypothesesSchema, USUAL_HYPOTHESES } from '../../stats/hypotheses.ts';
import type { Pentanomial } from '../../stats/pentanomial.ts';
import { reportTest, type Hypotheses } from '../../stats/sprt.ts';
import { nameList, wholeNumber, withExample } from '../flags.ts';
import { printJson } from '../output.ts';
import { playRun } from '../play-run.ts';
import { formatTest } from '../verdict.ts';
import { printRun } from './run.ts';
import { planFromFlags, withTournamentFlags, type TournamentFlags } from './tournament.ts';

const MAX_PAIRS = 1e12;
/** All that `--pairs` goes with. */
const COMPUTING_FLAGS = ['pairs', 'json', ...Object.keys(USUAL_HYPOTHESES)];

interface SprtFlags extends Omit<TournamentFlags, 'bots'>, Hypotheses {
  readonly bots?: string[];
  readonly pairs?: Pentanomial;
}

export function addSprtCommands(program: Command): void {
  const { elo0, elo1, alpha, beta } = USUAL_HYPOTHESES;
  const command = program
    .command('sprt')
    .description('play two bots until it is clear whether the first is stronger; the same command resumes')
    .option('--bots <new,old>', 'the bot to test, and the one to beat', nameList)
    .option('--elo0 <x>', 'H0: the new bot leads by this much or less', decimal, elo0)
    .option('--elo1 <y>', 'H1: it leads by this much or more', decimal, elo1)
    .option('--alpha <p>', 'the chance of accepting H1 when the lead is --elo0', decimal, alpha)
    .option('--beta <p>', 'the chance of accepting H0 when the lead is --elo1', decimal, beta)
    .option('--matches <n>', 'give up after this many (default: never)', wholeNumber(2, MAX_MATCHES));
  withTournamentFlags(command);
  const others = command.options.map((flag) => flag.attributeName()).filter((key) => !COMPUTING_FLAGS.includes(key));
  const pairs = new Option('--pairs <a,b,c,d,e>', 'play nothing: judge so many pairs of 0, 0.5, 1, 1.5 and 2 points');
  withExample(
    command.addOption(pairs.argParser(parsePairs).conflicts(others)),
    'sprt --bots my-bot.ts,my-old-bot.ts --elo0 0 --elo1 20',
    'sprt --pairs 10,40,120,60,20',
  ).action(runTest);
}

async function runTest({ bots, pairs, elo0, elo1, alpha, beta, ...flags }: SprtFlags): Promise<void> {
  const sprt = parseWith(hypothesesSchema, { elo0, elo1, alpha, beta });
  if (pairs !== undefined) {
    const report = reportTest(pairs, sprt);
    return flags.json ? printJson(report) : console.log(formatTest(report, ['the new bot', 'the old one']));
  }
  if (bots === undefined) throw new InputError('give --bots NEW,OLD to play a test, or --pairs to judge counts.');

  const print = (folder: string, summary: RunSummary): void => {
    if (!flags.json) return printRun(folder, summary, flags);
    const { status, matches, steps, digest, faults } = summary;
    printJson({ ...summary.sprt, status, matches, steps, digest, bots: summary.bots, faults, folder });
  };
  await playRun(await planFromFlags({ ...flags, bots }, { sprt }), flags, runPlan, print);
}

function decimal(text: string): number {
  const plain = text.trim().replace('\u2212', '-');
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain)) return Number(plain);
  throw new InvalidArgumentError('It must be a number, with a point for decimals.');
}

/** Also takes the list as `--json` prints it. */
function parsePairs(text: string): Pentanomial {
  const counts = text.replace(/^\s*\[(.*)]\s*$/, '$1').split(',');
  if (counts.length !== 5 || counts.some((count) => !/^\s*\d+\s*$/.test(count))) {
    throw new InvalidArgumentError('Give five whole numbers: the pairs that scored 0, 0.5, 1, 1.5 and 2 points.');
  }
  return counts.map(wholeNumber(0, MAX_PAIRS)) as unknown as Pentanomial;
}
