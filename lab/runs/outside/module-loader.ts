import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { createRandom } from '../../../sim/core/random.ts';
import type { ModuleFunction } from './module.ts';

/** Runs a module's own files anew for each match, in its process. Packages load once. */
export class ModuleLoader {
  /** Node's own, and those that packages made. */
  private readonly globals = new Set(Reflect.ownKeys(globalThis));
  /** Packages with a top-level await, which `require` cannot load. */
  private readonly imported = new Map<string, unknown>();
  private unimported: string | undefined;

  constructor(private readonly runModule: ModuleFunction) {}

  /** Gives the module's exports. */
  async runFromTop(seed: number): Promise<Record<string, unknown>> {
    for (;;) {
      this.forgetGlobals();
      this.unimported = undefined;
      Math.random = createRandom('math', seed);
      let exports: Record<string, unknown> = {};
      try {
        await this.runModule((given) => (exports = given), this.load, createRequire);
        return exports;
      } catch (error) {
        const path = this.unimported as string | undefined;
        if (path === undefined) throw error;
        this.forgetGlobals();
        this.imported.set(path, await import(pathToFileURL(path).href));
        for (const key of Reflect.ownKeys(globalThis)) this.globals.add(key);
      }
    }
  }

  private readonly load = (path: string): unknown => {
    if (this.imported.has(path)) return this.imported.get(path);
    const before = new Set(Reflect.ownKeys(globalThis));
    try {
      const loaded: unknown = createRequire(process.execPath)(path);
      for (const key of Reflect.ownKeys(globalThis)) if (!before.has(key)) this.globals.add(key);
      return loaded;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_REQUIRE_ASYNC_MODULE') this.unimported = path;
      throw error;
    }
  };

  private forgetGlobals(): void {
    for (const key of Reflect.ownKeys(globalThis)) if (!this.globals.has(key)) Reflect.deleteProperty(globalThis, key);
  }
}
