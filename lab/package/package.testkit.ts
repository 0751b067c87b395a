import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect } from 'vitest';
import { follow, ROOT, scratchFolder } from '../cli/cli.testkit.ts';
import { examplesIn } from '../library/library.testkit.ts';
import { GOLDENS } from '../replays/goldens.testkit.ts';
import { PATIENT_MS } from '../runs/outside/outside.testkit.ts';

/** Without what `npm test` adds, which would point npm and the command at the checkout. */
export function environmentFor(node) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|NODE_|VITEST)/.test(name),
  );
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(own), PATH: [dirname(node), ...path].join(delimiter) };
}

/** Gives what it printed, and fails with all of that unless it succeeds. */
export function run(cwd, env, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 26 });
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const listing = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);

/** Installs Fizzlab from `source` into an empty folder, and uses it there with this Node. */
export async function expectUsableInstall(source, node) {
  const [project, elsewhere] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(
    project,
    environmentFor(node),
    'npm',
    'install',
    '--omit=optional',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    source,
  );
  const installed = join(project, 'node_modules/fizzlab');
  const tools = ['tsx', 'vite', 'svelte', 'typescript', 'three', 'playwright-core'];
  expect(tools.filter((name) => existsSync(join(project, 'node_modules', name)))).toEqual([]);
  expect(readFileSync(join(installed, 'build/package/NOTICES.txt'), 'utf8')).toMatch(/^svelte .*^three .*^zod /ms);

  const before = listing(installed);
  const work = join(project, 'work');
  mkdirSync(work);
  const env = { ...environmentFor(node), HOME: elsewhere, TMPDIR: elsewhere };
  const command = join(project, 'node_modules/.bin/fizzlab');
  const fizzlab = (...args) => JSON.parse(run(work, env, command, ...args, '--json'));
  expect(run(work, env, command, '--version')).toMatch(/^\d+\.\d+\.\d+\n$/);

  expect(fizzlab('replay', 'verify', ...GOLDENS.map(({ file }) => file)).map(({ ok }) => ok)).toEqual(
    GOLDENS.map(() => true),
  );
  fizzlab('new-bot', 'mine.ts');
  const field = ['--bots', 'mine.ts,easy', '--rounds', '1', '--bot-timeout', String(PATIENT_MS)];
  expect(fizzlab('tournament', ...field, '--matches', '2', '--workers', '1')).toMatchObject({ matches: 2, faults: [] });
  fizzlab('replay', 'html', GOLDENS[0].file, '--out', 'shared.html');

  for (const [args, title, path] of [
    [['lab'], 'Fizzlab', '/api/games'],
    [['play', 'blockbuster'], 'Blockbuster', '/manifest.webmanifest'],
    [['serve'], 'Fizz Frenzy', '/health'],
  ]) {
    const server = follow(spawn(command, [...args, '--port', '0'], { cwd: work, env }));
    await server.says(/ is at http/);
    const [address] = /(?<= is at )\S+/.exec(server.stdout);
    const page = await (await fetch(address)).text();
    expect(page).toMatch(new RegExp(`<noscript.*${title}`));
    for (const asked of [path, /\/_app\/[^"]+\.js/.exec(page)[0]])
      expect((await fetch(address + asked)).status).toBe(200);
    expect(await server.kill('SIGTERM')).toBe(0);
  }

  writeFileSync(
    join(work, 'use.js'),
    `import { playMatch, playTournament } from 'fizzlab';
    const duel = { bots: ['hard', 'idle'], rounds: 1 };
    console.log((await playMatch(duel)).winner, (await playTournament({ ...duel, matches: 2 }, { workers: 1 })).matches);`,
  );
  expect(run(work, env, node, 'use.js')).toBe('0 2\n');

  expect(readdirSync(work).sort()).toEqual(['fizz-data', 'mine.ts', 'runs', 'shared.html', 'use.js']);
  expect([readdirSync(elsewhere), listing(installed)]).toEqual([[], before]);
  return project;
}

/** The docs' examples have sound types there, and a wrong call has not. The library's own declarations are checked too. */
export function expectSoundTypes(project) {
  const files = {
    ...examplesIn('library.md'),
    wrong: `import { playMatch } from 'fizzlab';\nawait playMatch({ bots: 2 });`,
  };
  for (const [name, code] of Object.entries(files)) writeFileSync(join(project, `${name}.ts`), code);
  const compilerOptions = { module: 'NodeNext', target: 'ES2022', strict: true, noEmit: true };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^wrong\.ts\(2,\d+\): error TS2322: .*\n$/);
}
