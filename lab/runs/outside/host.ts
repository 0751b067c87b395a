import { fileURLToPath } from 'node:url';
import { obtain, type Product } from '../../files/home.ts';
import { leavePackagesOut } from '../../package/packages-out.ts';
import { Patience } from './patience.ts';
import { BotProcess } from './process.ts';
import { refuseChangedProgram } from './program.ts';
import type { OutsideSource } from './source.ts';

const IDLE_MS = 5000;

/** One outside bot on one thread: its processes, and what is known of its ways. */
export class BotHost {
  readonly patience: Patience;
  private readonly idle = new Map<BotProcess, NodeJS.Timeout>();

  constructor(
    readonly source: OutsideSource,
    timeoutMs: number | undefined,
    readonly onLog?: (text: string) => void,
  ) {
    this.patience = new Patience(timeoutMs);
  }

  async launch(): Promise<BotProcess> {
    const { source } = this;
    if (source.kind === 'program') {
      refuseChangedProgram(source);
      return new BotProcess(source);
    }
    const script = `${await (moduleHost ??= obtain(MODULE_HOST))}\nvoid host.serve(${JSON.stringify(source.code)});`;
    return new BotProcess({ words: [process.execPath, '-'], script });
  }

  /** Keeps a process whose bot has promised to forget its match. */
  keep(kept: BotProcess): void {
    const timer = setTimeout(() => this.idle.delete(kept) && void kept.stop(), IDLE_MS);
    this.idle.set(kept, timer.unref());
  }

  takeKept(): BotProcess | undefined {
    for (const [kept, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(kept);
      return kept;
    }
    return undefined;
  }
}

let moduleHost: Promise<string> | undefined;

/** As one script it starts several times as fast as through tsx, which counts when a bot hangs or exits often. */
export const MODULE_HOST: Product = {
  name: 'module-host.txt',
  async make() {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL('./module-host.ts', import.meta.url))],
      bundle: true,
      write: false,
      platform: 'node',
      format: 'iife',
      globalName: 'host',
      minifyWhitespace: true,
      plugins: [leavePackagesOut],
    });
    return outputFiles[0].text;
  },
};
