import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs';
import { InputError, messageOf } from '../../sim/core/errors.ts';
import type { BackendName } from './types.ts';

export interface Backend {
  readonly name: BackendName;
  /** Why it is not tfjs-node, where that was tried. */
  readonly reason?: string;
}

// Not `import`: a clean install may lack tfjs-node, and nothing may then need it or its types.
const require = createRequire(import.meta.url);

const STARTERS: Readonly<Record<BackendName, () => Promise<void>>> = {
  async 'tfjs-node'() {
    // Node 23 removed these two, and tfjs-node calls them.
    const legacy = util as unknown as Record<string, unknown>;
    legacy.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
    legacy.isArray ??= Array.isArray;
    // Threads would add up a product in an order that depends on their number, and gain little on a network this small.
    process.env.TF_NUM_INTRAOP_THREADS ??= '1';
    process.env.TF_NUM_INTEROP_THREADS ??= '1';
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
    const { FIZZLAB_TFJS_NODE: ownBuild } = process.env;
    require(ownBuild ? resolve(ownBuild) : '@tensorflow/tfjs-node');
    await activate('tensorflow');
  },
  async wasm() {
    require('@tensorflow/tfjs-backend-wasm');
    await activate('wasm');
  },
};

/** Starts the back end that is asked for, or else the fastest on which a real operation gives the right answer. */
export async function startBackend(wanted?: BackendName): Promise<Backend> {
  // Among other things, this drops the advice to install tfjs-node, which is given here when it applies.
  tf.enableProdMode();
  const reason = await tryBackend(wanted ?? 'tfjs-node');
  if (reason === undefined) return { name: wanted ?? 'tfjs-node' };
  if (wanted === undefined) return { ...(await startBackend('wasm')), reason };
  throw new InputError(`the ${wanted} back end does not work here: ${reason}. See "Back ends" in docs/learning.md.`);
}

async function tryBackend(name: BackendName): Promise<string | undefined> {
  try {
    await STARTERS[name]();
    // tfjs-node can load, and still fail on its first use.
    const slope = tf.tidy(
      () =>
        tf
          .grad((x) => tf.matMul(x, x).sum())(tf.tensor2d([[3]]))
          .dataSync()[0],
    );
    return slope === 6 ? undefined : `it gave ${slope} for a gradient that is 6`;
  } catch (error) {
    const [line] = messageOf(error).split('\n');
    if (/^Cannot find module/.test(line)) return 'it is not installed';
    return /addon module .* not be found/.test(line) ? 'it is not built' : line.replace(/ \(required by .*|\.\s*$/, '');
  }
}

async function activate(id: string): Promise<void> {
  if (!(await tf.setBackend(id))) throw new Error('it did not start');
}
