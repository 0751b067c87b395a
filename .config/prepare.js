// npm runs this to pack Fizzlab and to install it from git. It also runs it after `npm ci`, when nothing needs packing.
import { resolve, sep } from 'node:path';

const { INIT_CWD: typedIn = '.', npm_command: command } = process.env;
const isOwnInstall =
  command !== 'pack' && command !== 'publish' && (resolve(typedIn) + sep).startsWith(resolve() + sep);

if (!isOwnInstall) {
  await import('../lab/runs/register-tsx.js');
  console.error('Building Fizzlab...');
  await (await import('../lab/package/pack.ts')).pack();
}
