import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../../sim/core/errors.ts';
import type { MessageToBot } from './protocol.ts';
import { HAS_GROUPS, adopt, killGroup } from './reaper.ts';

/** In characters, for unread answers and for the log of one step. */
const MAX_OUTPUT_LENGTH = 1024 * 1024;
const MAX_TAIL_LENGTH = 2000;
/** For the last words of a bot that is gone. It is used up only if something outside its group holds its output. */
const DRAIN_MS = 100;

/** A bot's fault, worded to follow its name. */
export class BotFault extends InputError {
  constructor(
    message: string,
    /** After a `slip` it is still in step with the talk. */
    readonly kind: 'late' | 'gone' | 'slip' | 'other' = 'other',
    /** Whether the machine may be to blame. */
    readonly isMachines = kind === 'late',
  ) {
    super(message);
  }
}

export interface Launch {
  readonly words: readonly string[];
  /** For the module host: its standard input. It then talks on descriptor 3, and both its outputs are its log. */
  readonly script?: string;
}

/** A bot's process, as lines in and out. It keeps this process alive only while it is waited for. */
export class BotProcess {
  /** Gets all that the bot logs. */
  onLog: ((text: string) => void) | undefined;
  private readonly child: ChildProcess;
  private readonly input: Socket;
  private readonly closed: Promise<void>;
  private unread = '';
  private tail = '';
  private loggedLength = 0;
  private fault: BotFault | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private wake: () => void = () => undefined;

  constructor({ words, script }: Launch) {
    const stdio = Array.from({ length: script === undefined ? 3 : 4 }, () => 'pipe' as const);
    // Python would otherwise hold back what it prints, and order its sets anew in each process.
    const env = { PYTHONUNBUFFERED: '1', PYTHONHASHSEED: '0', ...process.env, FIZZLAB_QUEUE_PASSWORD: undefined };
    const child = (this.child = spawn(words[0], words.slice(1), {
      stdio,
      env,
      detached: HAS_GROUPS,
      windowsHide: true,
    }));
    adopt(child);
    child.unref();
    child.on('error', ({ code }: NodeJS.ErrnoException) =>
      this.fail(new BotFault(`could not be started (${code}).`, 'other', true)),
    );
    this.closed = new Promise((resolve) => child.on('close', () => resolve()));

    const sockets = child.stdio as unknown as Socket[];
    const [stdin, stdout, stderr, channel] = sockets;
    // Writing to a bot that has died fails, and its exit says more.
    for (const socket of sockets) socket.on('error', () => undefined).unref();
    this.input = channel ?? stdin;
    (channel ?? stdout).setEncoding('utf8').on('data', (text: string) => this.hear(text));
    for (const log of channel ? [stdout, stderr] : [stderr]) log.setEncoding('utf8').on('data', this.log);
    if (script !== undefined) stdin.end(script);

    child.on('exit', (status, signal) => {
      killGroup(child);
      const ending = signal === null ? `exited with status ${status}` : `was ended by ${signal}`;
      // SIGKILL is how a machine that is short of memory ends a process.
      void this.drain(DRAIN_MS).then(() => this.fail(new BotFault(`${ending}.`, 'gone', signal === 'SIGKILL')));
    });
  }

  get hasFailed(): boolean {
    return this.fault !== undefined;
  }

  /** The end of its log since `forgetLog`. */
  get logTail(): string {
    return this.tail.length > MAX_TAIL_LENGTH ? `…${this.tail.slice(-MAX_TAIL_LENGTH)}` : this.tail;
  }

  forgetLog(): void {
    this.tail = '';
  }

  send(message: MessageToBot): void {
    if (this.input.writableLength > MAX_OUTPUT_LENGTH) this.fail(new BotFault('does not read its input.'));
    else this.input.write(`${JSON.stringify(message)}\n`);
  }

  /** Runs `talk`, whose calls of `nextLine` throw `late` once the time is up. */
  async within<T>(limitMs: number, late: string, talk: () => Promise<T>): Promise<T> {
    // If this process was the one held up, the answer is waiting: so input gets one more turn first.
    const deadline = setTimeout(
      () => setImmediate(() => this.deadline === deadline && this.fail(new BotFault(late, 'late'))),
      limitMs,
    );
    this.deadline = deadline;
    this.loggedLength = 0;
    try {
      return await talk();
    } finally {
      clearTimeout(deadline);
      this.deadline = undefined;
    }
  }

  /** Lines that came before a fault still count, so that the fault falls in the same step each time. */
  async nextLine(): Promise<string> {
    for (;;) {
      const end = this.unread.indexOf('\n');
      if (end < 0 && this.fault !== undefined) throw this.fault;
      if (end < 0) await new Promise<void>((resolve) => (this.wake = resolve));
      else {
        // `trim` also takes a byte-order mark and a carriage return.
        const line = this.unread.slice(0, end).trim();
        this.unread = this.unread.slice(end + 1);
        if (line !== '') return line;
      }
    }
  }

  /** Reads all that it has logged so far. The first turn may only end the present poll for input. */
  async catchUp(): Promise<void> {
    await nextTurn();
    await nextTurn();
  }

  /** Ends its input, gives it so long to leave by itself, and then kills it and its children. */
  async stop(graceMs = 0): Promise<void> {
    this.input.end();
    if (graceMs > 0) await this.drain(graceMs);
    killGroup(this.child);
    await this.drain(DRAIN_MS);
    for (const socket of this.child.stdio) socket?.destroy();
  }

  private drain(limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, limitMs);
      void this.closed.then(() => resolve(clearTimeout(timer)));
    });
  }

  private hear(text: string): void {
    if (this.fault !== undefined) return;
    this.unread += text;
    if (this.unread.length > MAX_OUTPUT_LENGTH) this.fail(new BotFault('flooded its output.'));
    this.wake();
  }

  private readonly log = (text: string): void => {
    this.tail = (this.tail + text).slice(-MAX_TAIL_LENGTH - 1);
    this.loggedLength += text.length;
    if (this.loggedLength > MAX_OUTPUT_LENGTH) this.fail(new BotFault('flooded its log.'));
    this.onLog?.(text);
  };

  private fail(fault: BotFault): void {
    this.fault ??= fault;
    killGroup(this.child);
    this.wake();
  }
}
