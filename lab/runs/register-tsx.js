// Lets a worker thread import TypeScript. `--import tsx` would not: on Node 20 it hooks the main thread only.
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

// Left to itself, tsx would read the tsconfig.json of whatever folder the user is in.
register({ tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)) });
