// Lets plain Node import the library: the packed one or, in a checkout, lab/index.ts.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The hooks have a namespace, so they touch none of the importer's own modules. */
async function importSources() {
  const { register } = await import('tsx/esm/api');
  const tsconfig = fileURLToPath(new URL('../../tsconfig.json', import.meta.url));
  return register({ namespace: 'fizzlab', tsconfig }).import('../index.ts', import.meta.url);
}

const hasSources = existsSync(new URL('../index.ts', import.meta.url));

export const {
  InputError,
  createEnvironment,
  listGames,
  loadGame,
  playMatch,
  playTournament,
  readReplay,
  replayFrames,
  replayOf,
  verifyReplay,
  writeReplay,
} = await (hasSources ? importSources() : import('../../build/package/library.js'));
