import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './cli/cli.testkit.ts';
import { buildProgram } from './cli/program.ts';
import { parseWords } from './runs/outside/words.ts';

const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const linesIn = (text) =>
  [...text.matchAll(/^(?:\$ | {2})?(?:npx )?fizzlab ([^#>|\n]*)/gm)].map(([, line]) => line.trim());
const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];

/** What the command says of a line before it would act on it. */
async function faultOf(line) {
  const [program, accepted] = [await buildProgram(), new Error('accepted')];
  for (const command of everyCommand(program))
    command.configureOutput({ writeOut() {}, writeErr() {}, outputError() {} });
  program.hook('preAction', () => {
    throw accepted;
  });
  const error = await program.parseAsync(parseWords(line), { from: 'user' }).catch((thrown) => thrown);
  return error === accepted || error.exitCode === 0 ? [] : `${line}: ${error.message}`;
}

const faultsOf = async (lines) => (await Promise.all(lines.map(faultOf))).flat();

it('every command in the docs and in a help has real flags, and values that they take', async () => {
  let helps = '';
  for (const command of everyCommand(await buildProgram()))
    command.configureOutput({ writeOut: (text) => (helps += text) }).outputHelp();
  const lines = [helps, ...pages.map((page) => readFileSync(join(ROOT, page), 'utf8'))].flatMap(linesIn);
  expect(lines.length).toBeGreaterThan(150);
  expect(await faultsOf(lines)).toEqual([]);
  expect(await faultsOf(['match --bot easy', 'mach', 'tournament --bots a,b --seats two'])).toHaveLength(3);
});
