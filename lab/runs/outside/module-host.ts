// The process in which a module bot lives. It speaks the programs' protocol on descriptor 3, so the bot may print.
import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { inspect } from 'node:util';
import type { Frame } from '../../../sim/core/game.ts';
import { createRandom } from '../../../sim/core/random.ts';
import { loadOutline, loadModel } from '../../../sim/index.ts';
import type { BotAct, BotAnswer, BotModule, Simulation } from './api.ts';
import { ModuleLoader } from './module-loader.ts';
import type { ModuleFunction } from './module.ts';
import type { MessageToBot, SampledMessage, StartMessage } from './protocol.ts';
import { Simulator } from './simulation.ts';

const CHANNEL = 3;
const LOG = 2;
const MAX_NOTED_LENGTH = 1000;

const chunk = Buffer.alloc(64 * 1024);
const decoder = new StringDecoder();
let unread = '';
/** What the bot has printed in this step. */
let printed = '';
/** The bot's view of this step, once it has asked for a simulation. */
let view: unknown;
let isActing = false;
let isBetweenMatches = false;

export async function serve(code: string): Promise<void> {
  process.setSourceMapsEnabled(true);
  const runModule = (0, eval)(`${code}//# sourceURL=file:///bot`) as ModuleFunction;
  catchPrinting();
  process.on('uncaughtException', (error) => {
    if (!isBetweenMatches) report(error);
    process.exit(1);
  });
  // A promise that never settles would let the process end, and the fault is that it hangs.
  setInterval(() => undefined, 2 ** 30);
  const loader = new ModuleLoader(runModule);
  // Standard input, which brought this script, takes two turns to close. Counted, it would hide a timer of the bot's.
  await nextTurn();
  await nextTurn();
  const resources = process.getActiveResourcesInfo().length;

  let act: BotAct = () => null;
  for (;;) {
    isActing = false;
    const message = receive();
    try {
      if (message.type === 'step') send(await answer(act, message.frame));
      if (message.type !== 'start') continue;
      // A timer or a socket of the last match would reach into this one, so this one gets a new process.
      if (process.getActiveResourcesInfo().length > resources) process.exit();
      // So would a promise that it left rejected, which Node notices only when the event loop turns.
      isBetweenMatches = true;
      await nextTurn();
      isBetweenMatches = false;
      act = await seatBot(loader, message);
      send({ protocol: message.protocol, reuse: true });
    } catch (error) {
      report(error);
    }
  }
}

async function seatBot(loader: ModuleLoader, start: StartMessage): Promise<BotAct> {
  const { seat, seed } = start;
  const game = await loadOutline(start.game, start.rulesVersion);
  const model = await loadModel(game);
  const config = game.parseConfig(start.config);
  let simulator: Simulator | undefined;
  const simulate = (): Simulation => {
    simulator ??= new Simulator(game, model, seat, config.seats, createRandom('model', seed));
    if (!isActing) throw new Misuse('called simulate() outside a step.');
    view ??= game.view(game.load(config, askForSample()), seat);
    return simulator.sample(view);
  };

  const create = (await loader.runFromTop(seed)).default;
  const setup = { game: game.id, seat, config: start.config, seed, random: createRandom(seed), simulate };
  const act: unknown = typeof create === 'function' ? await (create as BotModule)(setup) : undefined;
  if (typeof act === 'function') return act as BotAct;
  throw new Misuse(
    'is no bot: its default export must be a function that returns a function, (setup) => (frame) => action.',
  );
}

async function answer(act: BotAct, frame: Frame): Promise<object> {
  const { step } = frame;
  printed = '';
  view = undefined;
  isActing = true;
  const given: BotAnswer | undefined = await act(frame);
  const whole =
    typeof given === 'object' && given !== null && !Array.isArray(given) ? given : { action: given ?? null };
  return { note: printed.trim() || undefined, ...whole, step };
}

function askForSample(): Uint8Array {
  send({ sample: true });
  return Buffer.from((receive() as SampledMessage).state, 'base64');
}

/** A fault that is worded already. */
class Misuse extends Error {}

function report(error: unknown): void {
  if (error instanceof Misuse) return send({ threw: error.message });
  // The frames of this script and of Node say nothing about the bot.
  const trace = inspect(error).replace(/\n\s+at .*(\[stdin\]|node:internal|<stdin>).*/g, '');
  writeWhole(LOG, `${trace}\n`);
  send({ threw: `threw ${error instanceof Error ? `${error.name}: ${error.message}` : inspect(error)}` });
}

/** Printing becomes the step's note too. It is written at once, so that a hang or an exit loses none of it. */
function catchPrinting(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (data: string | Uint8Array, ...rest: unknown[]): boolean => {
      const text = typeof data === 'string' ? data : Buffer.from(data).toString();
      if (printed.length < MAX_NOTED_LENGTH) printed += text.slice(0, MAX_NOTED_LENGTH);
      writeWhole(LOG, text);
      rest.find((last): last is () => void => typeof last === 'function')?.();
      return true;
    };
  }
}

/** Blocks, which is quicker than the event loop and holds the bot's timers still between its turns. */
function receive(): MessageToBot {
  let end: number;
  while ((end = unread.indexOf('\n')) < 0) {
    const length = readSync(CHANNEL, chunk);
    if (length === 0) process.exit();
    unread += decoder.write(chunk.subarray(0, length));
  }
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return JSON.parse(line) as MessageToBot;
}

function send(message: object): void {
  writeWhole(CHANNEL, `${JSON.stringify(message)}\n`);
}

function writeWhole(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // Node has made the log's pipe non-blocking, and it is full for the moment.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.exit(1);
    }
  }
}
