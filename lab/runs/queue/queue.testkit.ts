import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { follow, scratchFolder, startFizzlab } from '../../cli/cli.testkit.ts';
import { findProgram } from '../../programs.testkit.ts';

export const findRedis = () =>
  findProgram({
    title: 'Redis',
    setting: 'FIZZLAB_REDIS',
    names: ['redis-server'],
    install: 'apt install redis-server',
  });

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real server on a free loopback port. It saves nothing unless it is told to. */
export async function startRedis(program, ...settings) {
  const port = await freePort();
  const args = ['--port', port, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder(), ...settings];
  let server;
  const start = async () => {
    server = follow(spawn(program, args.map(String)));
    await server.says(/Ready to accept/);
  };
  await start();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    restart: () => server.kill().then(start),
    async ask(...command) {
      const client = new Redis(port, '127.0.0.1');
      return client.call(...command).finally(() => client.disconnect());
    },
  };
}

export async function startWorker(url, ...args) {
  const worker = follow(startFizzlab('worker', '--queue', url, '--workers', '1', ...args));
  await worker.says(/is waiting for runs/);
  return worker;
}
