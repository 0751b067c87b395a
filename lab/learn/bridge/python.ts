import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Python {
  readonly command: string;
  /** With this, `import fizzlab` finds the checkout's own package, and leaves no files in it. */
  readonly env: NodeJS.ProcessEnv;
}

/** A Python that can run the wrapper or, in words, why there is none. */
export function findPython(): Python | string {
  const command = process.env.FIZZLAB_PYTHON || 'python3';
  if (spawnSync(command, ['-c', 'from gymnasium.vector import AutoresetMode']).status !== 0) {
    return `${command} has no Gymnasium of version 1.1 or later. Install it, or set FIZZLAB_PYTHON to a Python that has.`;
  }
  const PYTHONPATH = fileURLToPath(new URL('./python', import.meta.url));
  return { command, env: { ...process.env, PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' } };
}
