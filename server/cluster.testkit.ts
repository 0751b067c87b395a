// Real PostgreSQL, real Redis and real `serve` processes, on loopback. Each stops when its test ends.
import { spawn } from 'node:child_process';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, ROOT, follow, scratchFolder } from '../lab/cli/cli.testkit.ts';
import { makeCluster } from './db/postgres.testkit.ts';
import { clientOf } from './server.testkit.ts';

export { findRedis, startRedis } from '../lab/runs/queue/queue.testkit.ts';
export { findPostgres } from './db/postgres.testkit.ts';

/** A cluster that the test may stop. For any other test, `databases.testkit.ts` is cheaper. */
export async function startPostgres(program: string) {
  const { url, spawn: spawnServer } = await makeCluster(program, scratchFolder());
  let server;
  // Unlike a kill, this takes its child processes and its shared memory along.
  const stop = () => server.kill('SIGINT');
  async function start() {
    server = follow(spawnServer());
    onTestFinished(stop);
    await server.says(/ready to accept connections/);
  }
  async function ask(text: string, values?: unknown[]) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }
  await start();
  return { url, start, stop, ask };
}

/** Starts the real command with these variables, and with no DATABASE_URL or REDIS_URL of the developer's. */
export function startCommand(args: string[], variables = {}) {
  const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...variables };
  return follow(spawn(process.execPath, [COMMAND, ...args], { cwd: ROOT, env }));
}

export async function runCommand(args: string[], variables = {}) {
  const command = startCommand(args, variables);
  const status = await command.status();
  return { status, stdout: command.stdout, stderr: command.stderr };
}

/** `serve` on a free port, without the game's pages. It has `address`, `call` and `signIn` as a test server does. */
export async function startServeProcess(args: string[] = [], variables = {}) {
  const data = args.includes('--data') ? [] : ['--data', scratchFolder()];
  const command = startCommand(['serve', '--port', '0', '--no-pages', ...data, ...args], variables);
  await Promise.race([command.says(/ is at \S+\n/), command.status()]);
  expect(command.stdout, command.stderr).toMatch(/ is at /);
  const address = / is at (\S+)/.exec(command.stdout)![1];
  return Object.assign(command, { address, ...clientOf(address) });
}
