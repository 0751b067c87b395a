import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';

export type Question = 'read' | 'collectAndRead';

/** The counts and the CPU time are totals since the server started. */
export interface Reading {
  readonly steps: number;
  readonly lateSteps: number;
  readonly matches: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
  readonly cpuMs: number;
}

/** A server of our own on loopback, in a process of its own, with a temporary data folder. */
export class ServerProcess {
  /** Settles once it listens. */
  readonly address: Promise<string>;
  private readonly folder = mkdtempSync(join(tmpdir(), 'fizzlab-load-'));
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;
  private readonly exited: Promise<unknown>;

  constructor() {
    const main = fileURLToPath(new URL('./server-main.ts', import.meta.url));
    this.child = spawn(
      process.execPath,
      [...(main.endsWith('.ts') ? ['--import', 'tsx'] : []), '--expose-gc', main, this.folder],
      {
        // From the checkout's root, tsx finds itself and our tsconfig.json.
        cwd: fileURLToPath(new URL('../..', import.meta.url)),
        stdio: ['pipe', 'pipe', 'inherit'],
      },
    );
    // If it has stopped, `answer` says so.
    this.child.stdin.on('error', () => {});
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    this.exited = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve));
    this.address = this.answer();
  }

  /** One at a time. A collection stops the server for a moment, and leaves only live objects in its heap. */
  ask(question: Question): Promise<Reading> {
    this.child.stdin.write(`${question}\n`);
    return this.answer();
  }

  /** Its data is thrown away, so there is nothing to shut down with care. */
  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exited;
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async answer<Answer>(): Promise<Answer> {
    const line = await this.lines.next();
    if (line.done) throw new Error("the load test's server has stopped.");
    return JSON.parse(line.value) as Answer;
  }
}
