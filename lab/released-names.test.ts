// A program may name any of these, so none may go. Each release lists, in its names.txt, those that it added.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { loadRoster } from '../bots/index.ts';
import { startTestServer } from '../server/server.testkit.ts';
import { GAME_IDS, loadOutline } from '../sim/index.ts';
import { ROOT } from './cli/cli.testkit.ts';
import { buildProgram, COMMANDS } from './cli/program.ts';
import { RELEASES } from './released.testkit.ts';
import { ROUTES } from './serve/api.ts';
import { describeMetrics } from './sweeps/metrics.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const everyCommand = (command, path) => [
  [path, command],
  ...command.commands.flatMap((one) => everyCommand(one, `${path} ${one.name()}`)),
];
const commands = everyCommand(await buildProgram(), 'fizzlab');

function exportedNames() {
  return Object.entries(JSON.parse(read('package.json')).exports).flatMap(([path, { types }]) =>
    [...read(types[0]).matchAll(/^export (?:type )?\{([^}]*)\}/gm)]
      .flatMap(([, list]) => list.match(/\b(?!type\b)\w+/g))
      .map((name) => `export fizzlab${path.slice(1)} ${name}`),
  );
}

function commandNames() {
  return commands.flatMap(([path, { registeredArguments, options }]) => [
    path,
    ...registeredArguments.map((_, at) => `${path} argument ${at + 1}`),
    ...options.map(({ long }) => `${path} ${long}`),
  ]);
}

async function routeNames() {
  const server = await startTestServer();
  await server.close();
  const pathOf = ({ source }) => source.replace(/\(.*?\)/g, '*').replace(/[\\^$]/g, '');
  return [
    ...ROUTES.map(([method, pattern]) => `lab ${method} ${pathOf(pattern)}`),
    ...server.routes.map(({ method, path }) => `server ${method} ${path}`),
  ];
}

async function gameNames(id) {
  const [{ knobs, maps, seats }, { bots }] = [await loadOutline(id), await loadRoster(id)];
  const lists = {
    bot: bots,
    knob: knobs,
    metric: await describeMetrics(id, seats.max),
    map: maps.map((name) => ({ name })),
  };
  return Object.entries(lists).flatMap(([kind, list]) => list.map(({ name }) => `${id} ${kind} ${name}`));
}

it('every export, command, flag, route, bot, knob, metric and map of a release is still there, and no other is unlisted', async () => {
  const names = [
    ...exportedNames(),
    ...commandNames(),
    ...(await routeNames()),
    ...(await Promise.all(GAME_IDS.map(gameNames))).flat(),
  ];
  const listed = RELEASES.flatMap(({ at }) => readFileSync(at('names.txt'), 'utf8').split(/\r?\n/).filter(Boolean));
  expect({
    removed: listed.filter((name) => !names.includes(name)),
    unlisted: names.filter((name) => !listed.includes(name)),
  }).toEqual({ removed: [], unlisted: [] });
});

it('each command is loaded by its own name', async () => {
  for (const [names, load] of COMMANDS) {
    const program = new Command();
    await (
      await load()
    )(program);
    expect(program.commands.map((command) => command.name())).toEqual(names.split(' '));
  }
});

it('every help has an example', () => {
  const lacking = commands.filter(([, command]) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    return !/\nExample:\n {2}fizzlab /.test(help);
  });
  expect(lacking.map(([path]) => path)).toEqual([]);
});
