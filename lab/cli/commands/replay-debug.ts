// The replay commands that look inside one match.
import { once } from 'node:events';
import { parse } from 'node:path';
import type { Command } from 'commander';
import type { Analyst, Explanation } from '../../../sim/core/analyst.ts';
import { InputError } from '../../../sim/core/errors.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { Timeline } from '../../../sim/core/replay/timeline.ts';
import { loadAnalyst } from '../../../sim/index.ts';
import { writeNew } from '../../files/disk.ts';
import { readSalvagedReplay } from '../../files/replay-file.ts';
import { wholeNumber, withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { CHECK_FAILED, printJson, printLines } from '../output.ts';

export function addDebugCommands(replay: Command): void {
  const frames = replay
    .command('frames')
    .description('print a line of JSON for each frame, from step 0')
    .argument('<file>', 'a replay file')
    .option('--from <step>', 'the first step', wholeNumber(0))
    .option('--to <step>', 'the last step', wholeNumber(0))
    .option('--json', 'changes nothing: the lines are JSON already')
    .action(printFrames);
  withExample(frames, 'replay frames runs/duel.json --from 100 --to 110');

  const explain = replay
    .command('explain')
    .description('say why each player died, and when they could last have escaped')
    .argument('<file>', 'a replay file')
    .option('--seat <n>', "only this seat's deaths; the first seat is 0", wholeNumber(0))
    .option('--step <n>', 'only the deaths in this step', wholeNumber(0))
    .action(explainDeaths);
  withExample(withJsonFlag(explain), 'replay explain runs/duel.json --seat 0');

  const scenario = replay
    .command('scenario')
    .description('export a frame as a scenario that reproduces the rest of its round')
    .argument('<file>', 'a replay file')
    .requiredOption('--step <n>', 'the frame to start from', wholeNumber(0))
    .option('--out <file>', 'where to save it (default: standard output)')
    .action(exportScenario);
  withExample(scenario, 'replay scenario runs/duel.json --step 300 --out runs/trapped.json');
}

/** A damaged replay is used as far as it plays, and the command then ends as a failed check. */
async function openTimeline(file: string): Promise<Timeline> {
  const { game, replay, damage } = await readSalvagedReplay(file);
  if (damage !== undefined) {
    console.error(`warning: ${damage}`);
    process.exitCode = CHECK_FAILED;
  }
  return new Timeline(new Script(game, replay));
}

function checkStep(file: string, { steps }: Timeline, step: number): void {
  if (step > steps) throw new InputError(`${file}: there is no step ${step}. The last is ${steps}.`);
}

async function analystFor({ script: { game } }: Timeline): Promise<Analyst> {
  const analyst = await loadAnalyst(game);
  if (analyst === undefined) throw new InputError(`${game.title} offers no such analysis.`);
  return analyst;
}

async function printFrames(file: string, { from = 0, to = Infinity }: { from?: number; to?: number }): Promise<void> {
  if (to < from) throw new InputError(`--to ${to} is before --from ${from}.`);
  const timeline = await openTimeline(file);
  checkStep(file, timeline, from);
  for (let step = from; step <= Math.min(to, timeline.steps); step++) {
    if (!process.stdout.write(`${JSON.stringify(timeline.frameAt(step))}\n`)) await once(process.stdout, 'drain');
  }
}

async function explainDeaths(file: string, flags: JsonFlag & { seat?: number; step?: number }): Promise<void> {
  const timeline = await openTimeline(file);
  const analyst = await analystFor(timeline);
  const { players } = timeline.script.replay;
  if (flags.seat !== undefined && flags.seat >= players.length) {
    throw new InputError(`${file}: there is no seat ${flags.seat}. The seats are 0 to ${players.length - 1}.`);
  }
  const deaths = timeline.events
    .filter(({ type }) => type === 'death')
    .flatMap(({ step, seats }) => seats.map((seat) => ({ step, seat })))
    .filter(({ seat }) => seat === (flags.seat ?? seat));
  const chosen = deaths.filter(({ step }) => step === (flags.step ?? step));
  const who = flags.seat === undefined ? 'Nobody dies' : `Seat ${flags.seat} does not die`;
  if (chosen.length === 0 && flags.step !== undefined) {
    const steps = [...new Set(deaths.map(({ step }) => step))].join(', ') || 'none';
    throw new InputError(`${file}: ${who.toLowerCase()} in step ${flags.step}. Steps with a death: ${steps}.`);
  }

  if (flags.json) return printJson(chosen.map(({ step, seat }) => analyst.explain(timeline, step, seat)));
  if (chosen.length === 0) console.log(`${who} in this replay.`);
  for (const { step, seat } of chosen) printLines(describe(file, players, analyst.explain(timeline, step, seat)));
}

function describe(file: string, players: readonly string[], explanation: Explanation): string[] {
  const { step, seat, causes, escape, verdict } = explanation;
  const start = Math.max(0, Math.min(causes[0].step, escape?.step ?? step) - 1);
  return [
    `Seat ${seat} (${players[seat]}) dies in step ${step}`,
    ...causes.map((cause) => `${String(cause.step).padStart(7)}  ${cause.text}`),
    `  ${verdict}`,
    ...(escape ? [`  The escape, from step ${escape.step}: ${escape.inputs}`] : []),
    `  To make it a test: replay scenario ${file} --step ${start} --out FILE`,
    '',
  ];
}

async function exportScenario(file: string, { step, out }: { step: number; out?: string }): Promise<void> {
  const timeline = await openTimeline(file);
  checkStep(file, timeline, step);
  const name = out === undefined ? `${parse(file).name}-${step}` : parse(out).name;
  const text = (await analystFor(timeline)).exportScenario(timeline, step, name);
  if (out === undefined) return void process.stdout.write(text);
  // A scenario is made to be edited, so an earlier one is never replaced.
  writeNew(out, text);
  const { about } = JSON.parse(text) as { about?: string };
  printLines([`Saved ${out}: ${about}`, `To play it: scenario ${out}`]);
}
