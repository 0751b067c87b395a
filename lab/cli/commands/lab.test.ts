import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readRun } from '../../runs/store.ts';
import { openLab, send, until } from '../../serve/lab.testkit.ts';
import { expectRefusal, fizzlab, scratchFolder, startFizzlab } from '../cli.testkit.ts';

/** Starts a command, and waits until it has printed something that matches. */
async function launch(pattern, ...args) {
  const child = startFizzlab(...args);
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await until(() => expect(output).toMatch(pattern));
  const interrupt = async () => child.kill('SIGINT') && (await once(child, 'exit'))[0];
  return { found: output.match(pattern), interrupt };
}

describe('lab', () => {
  it('prints its address, serves the app, and moves on from a taken default port', async () => {
    const start = () => launch(/http:\/\/127\.0\.0\.1:\d+/, 'lab', '--runs', scratchFolder());
    const labs = await Promise.all([start(), start()]);
    expect(labs[0].found[0]).not.toBe(labs[1].found[0]);
    for (const { found, interrupt } of labs) {
      expect((await send(found[0], '/')).text).toContain('/_app/');
      expect(await interrupt()).toBe(0);
    }
  });

  it('refuses a taken port, a bad one, and a file for its runs', async () => {
    const { port } = new URL((await openLab()).address);
    expectRefusal(fizzlab('lab', '--port', port), new RegExp(`port ${port} is in use`));
    expectRefusal(fizzlab('lab', '--port', '70000'), /from 0 to 65535/);
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    expectRefusal(fizzlab('lab', '--port', '0', '--runs', file), /this is a file/);
  });
});

describe('start', () => {
  it('plays the tiers live, keeps its results at Ctrl-C, and takes them up again', async () => {
    const runs = scratchFolder();
    const start = () => launch(/(http:\S+)\/runs\/(\S+)/, 'start', '--port', '0', '--runs', runs);
    const summaryAt = async ([, address, id]) => (await send(address, `/api/runs/${id}`)).json.summary;

    const first = await start();
    await until(async () => expect((await summaryAt(first.found)).matches).toBeGreaterThan(0));
    expect(await first.interrupt()).toBe(0);
    const kept = await readRun(join(runs, first.found[2]));
    expect(kept.bots.map(({ name }) => name)).toEqual(['easy', 'normal', 'hard', 'frenzy']);
    expect([kept.seats, kept.plannedMatches % kept.blockMatches]).toEqual([2, 0]);

    const second = await start();
    expect(second.found[2]).toBe(first.found[2]);
    expect((await summaryAt(second.found)).matches).toBeGreaterThanOrEqual(kept.matches);
    expect(await second.interrupt()).toBe(0);
  });
});
