// Lets plain Node import lab/index.ts. The hooks have a namespace, so they touch none of the importer's own modules.
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

const hooks = register({
  namespace: 'fizzlab',
  tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
});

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
} = await hooks.import('../index.ts', import.meta.url);
