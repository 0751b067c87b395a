import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { COMMAND, ROOT } from '../cli.testkit.ts';

export const readPage = (page) => readFileSync(join(ROOT, 'docs', page), 'utf8');

/** A page's commands in order, each with the lines of output that the page shows for it. */
export function commandsOf(page) {
  const commands = [];
  for (const [, language, text] of readPage(page).matchAll(/^```(sh|text)\n([^]*?)^```/gm)) {
    const lines = text.split('\n').filter((line) => line !== '');
    if (language === 'sh') commands.push(...lines.map((line) => ({ line, shown: [] })));
    else commands.at(-1).shown.push(...lines);
  }
  return commands;
}

/** Runs lines as a reader would, in one folder for a whole suite, which has the checkout's fixtures. */
export function openTerminal() {
  let cwd;
  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), 'fizzlab-'));
    for (const name of ['fixtures', 'node_modules']) symlinkSync(join(ROOT, name), join(cwd, name), 'junction');
    return () => rmSync(cwd, { recursive: true });
  });
  return (line) => {
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const args = [COMMAND, ...words.slice(1)];
    return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  };
}
