import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../cli/cli.testkit.ts';

export const examplesIn = (page) =>
  [...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);

/** Another project with these files, linked to the checkout as `npm install` links a folder. */
export function makeProject(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/fizzlab'), 'junction');
  for (const [name, text] of Object.entries({ 'package.json': '{"type": "module"}', ...files })) {
    writeFileSync(join(folder, name), text);
  }
  /** Gives all that Node printed. */
  return (...args) => {
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    return stderr + stdout;
  };
}
