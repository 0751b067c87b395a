// JavaScript, since on Node 20 a worker thread can import TypeScript only after it has registered tsx itself.
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

register({ tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)) });

export const { verdictOn } = await import('./verdict.ts');
