import { InputError } from '../../../sim/core/errors.ts';
import type { Game, GameConfig, Outcome } from '../../../sim/core/game.ts';
import { MachineFault, type Note, type Player } from '../../../sim/core/match.ts';
import type { ForwardModel } from '../../../sim/core/model.ts';
import { createRandom, randomIndex } from '../../../sim/core/random.ts';
import type { BotHost } from './host.ts';
import { Oracle } from './oracle.ts';
import type { Phase } from './patience.ts';
import { BotFault, type BotProcess } from './process.ts';
import { PROTOCOL_VERSION, blamingAnswer, parseAnswer, parseLine, parseReady, type Answer } from './protocol.ts';
import { NoteAllowance, describeFault } from './wording.ts';

/** After `end`, for a program that wants to write a file before it leaves. */
const FAREWELL_MS = 250;
/** In one match of a game where a fault costs only its step. It bounds the time that a broken bot can take. */
const MAX_RESTARTS = 3;

export interface Seating {
  readonly game: Game;
  readonly model: ForwardModel | undefined;
  readonly config: GameConfig;
  /** The match's. The bot gets another, made from it. */
  readonly seed: string;
  readonly seat: number;
}

/** An outside bot in one match. `think` waits for its answer, and `act` then hands that over like any player. */
export class OutsideSeat implements Player {
  private readonly botSeed: number;
  private readonly oracle: Oracle;
  private readonly allowance = new NoteAllowance();
  private readonly beganMs = performance.now();
  private process: BotProcess | undefined;
  private isReusable = false;
  private action: unknown = null;
  private lastNote: Answer['note'];
  /** Of this step. It stands for as long as there is no process. */
  private fault: Error | undefined;
  private needsRestart = false;
  private restarts = 0;
  private hasFailed = false;

  constructor(
    private readonly host: BotHost,
    private readonly seating: Seating,
  ) {
    const { game, model, config, seed, seat } = seating;
    this.botSeed = randomIndex(createRandom('bot', seed, seat), 2 ** 32);
    this.oracle = new Oracle(game, model, seat, config.seats, createRandom('model', this.botSeed));
  }

  async start(): Promise<void> {
    const { patience } = this.host;
    if (patience.verdict !== undefined) {
      this.fault = new Error(patience.verdict);
      return;
    }
    patience.noteMatch();
    await this.connect();
  }

  private async connect(): Promise<void> {
    const kept = this.host.takeKept();
    if (kept !== undefined) {
      try {
        return await this.greet(kept);
      } catch (error) {
        // A process that left between two matches has done no wrong in this one.
        if (!(error instanceof BotFault && error.kind === 'gone')) return this.fail('start', error);
        await kept.stop();
      }
    }
    await this.greet(await this.host.launch()).catch((error: unknown) => this.fail('start', error));
  }

  async think(state: unknown): Promise<void> {
    const { game, seat } = this.seating;
    if (!game.isActive(state, seat)) return;
    if (this.needsRestart) {
      this.needsRestart = false;
      await this.connect();
    }
    const { process, oracle } = this;
    if (process === undefined) return;
    this.fault = undefined;
    const frame = game.frame(game.view(state, seat));
    const talk = async (): Promise<void> => {
      process.send({ type: 'step', frame });
      oracle.forget();
      for (;;) {
        const raw = await this.hear(process);
        const answer = this.isModule && raw.sample === true ? undefined : parseAnswer(raw);
        if (answer !== undefined && 'step' in answer) return this.take(answer, frame.step);
        const view = game.view(state, seat);
        process.send(blamingAnswer(() => (answer ? oracle.simulate(answer, view) : oracle.sample(view))));
      }
    };
    await this.timed(process, 'step', talk).catch((error: unknown) => this.fail('step', error));
  }

  act(): unknown {
    if (this.fault !== undefined) throw this.fault;
    return this.action;
  }

  note(): Note | undefined {
    return this.allowance.spend(this.lastNote);
  }

  /** Without an outcome, the match was broken off. */
  async leave(outcome: Outcome | undefined): Promise<void> {
    const { process } = this;
    this.process = undefined;
    if (outcome === undefined || process === undefined) return process?.stop();
    process.send({ type: 'end', winner: outcome.winner, places: outcome.places });
    if (this.isReusable) this.host.keep(process);
    else await process.stop(FAREWELL_MS);
  }

  private get isModule(): boolean {
    return this.host.source.kind === 'module';
  }

  private greet(process: BotProcess): Promise<void> {
    const { game, config, seat } = this.seating;
    const [seed, protocol, { id, rulesVersion }] = [this.botSeed, PROTOCOL_VERSION, game];
    this.process = process;
    process.onLog = this.host.onLog;
    process.forgetLog();
    return this.timed(process, 'start', async () => {
      process.send({ type: 'start', protocol, game: id, rulesVersion, seat, seed, config });
      this.isReusable = parseReady(await this.hear(process)).reuse ?? false;
    });
  }

  private async timed(process: BotProcess, phase: Phase, talk: () => Promise<void>): Promise<void> {
    const { patience } = this.host;
    const late = `${phase === 'start' ? 'was not ready' : 'gave no answer'} in time. The limit is ${patience.limitsMs[phase]} ms.`;
    const askedMs = performance.now();
    await process.within(patience.waitMs(phase), late, talk);
    patience.noteAnswer(phase, performance.now() - askedMs);
  }

  private async hear(process: BotProcess): Promise<Record<string, unknown>> {
    const raw = parseLine(await process.nextLine());
    if (typeof raw.threw === 'string') throw new BotFault(this.isModule ? raw.threw : `threw ${raw.threw}`, 'slip');
    return raw;
  }

  private take({ step, action, note }: Answer, dueStep: number): void {
    if (step !== dueStep) throw new BotFault(`answered for step ${step}, when its frame's step was ${dueStep}.`);
    const { actions } = this.seating.game;
    const slip = (message: string): Error => new BotFault(message, 'slip');
    this.action = action === null ? null : blamingAnswer(() => actions.parse(action), slip);
    this.lastNote = note;
  }

  private async fail(phase: Phase, error: unknown): Promise<void> {
    if (!(error instanceof InputError)) throw error;
    const { process, host } = this;
    const { kind, isMachines } = error instanceof BotFault ? error : new BotFault('');
    const goesOn = phase === 'step' && this.seating.game.faultCosts === 'step';
    // A module that threw or answered badly runs from the top next time anyway, and a new process costs far more.
    const isSound = process?.hasFailed === false && (this.isModule || (goesOn && kind === 'slip'));
    this.process = isSound && goesOn ? process : undefined;
    this.lastNote = undefined;
    await (isSound ? process.catchUp() : process?.stop());
    const message = describeFault(error.message, process?.logTail ?? '');
    this.fault = isMachines ? new MachineFault(message) : new Error(message);
    if (isSound && !goesOn) host.keep(process);
    this.needsRestart = goesOn && !isSound && this.restarts++ < MAX_RESTARTS;

    if (this.hasFailed) return;
    this.hasFailed = true;
    if (kind === 'late') host.patience.noteLateness(phase);
    host.patience.noteFault(message, performance.now() - this.beganMs);
  }
}
