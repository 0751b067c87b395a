import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { serveLab } from './server.ts';

export const QUICK_RUN = { bots: ['random', 'idle'], matches: 8, rounds: 1, seed: 'quick' };
/** It never finishes within a test, so it is live for as long as the test needs. */
export const ENDLESS_RUN = { ...QUICK_RUN, matches: 50_000_000, seed: 'endless' };
export const QUICK_SWEEP = {
  lineUps: [['random', 'idle']],
  axes: [{ knob: 'fuseSteps', values: [20, 40] }],
  matches: 8,
  rounds: 1,
};
export const ENDLESS_SWEEP = { ...QUICK_SWEEP, matches: 3_000_000 };

export const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** One request through a real socket. Unlike fetch, it sends any header and leaves the path as it is given. */
export function send(address, path, { method = 'GET', headers = {}, body, setHost = true } = {}) {
  return new Promise((resolve, reject) => {
    request(address, { path, method, headers, setHost, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const isJson = response.headers['content-type']?.startsWith('application/json');
      resolve({ status: response.statusCode, headers: response.headers, text, json: isJson && JSON.parse(text) });
    })
      .on('error', reject)
      .end(body);
  });
}

/** A lab on a free port with an empty runs folder, closed when the test ends. Without `pages` its app is a stand-in. */
export async function openLab({ pages } = {}) {
  const folder = scratchFolder();
  const runs = join(folder, 'runs');
  const lab = await serveLab({ runs, pages: pages ?? standInPages(join(folder, 'pages')), port: 0 });
  onTestFinished(() => lab.close());

  const get = (path, headers) => send(lab.address, path, { headers });
  const post = (path, value = {}, headers = {}) =>
    send(lab.address, path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: typeof value === 'string' ? value : JSON.stringify(value),
    });
  const runWhen = (id, isReady) =>
    until(async () => {
      const { json } = await get(`/api/runs/${id}`);
      if (!isReady(json)) throw new Error(`The run is still ${JSON.stringify(json).slice(0, 300)}`);
      return json;
    });
  const start = async (run) => (await post('/api/runs', run)).json.id;
  return { ...lab, folder, runs, get, post, start, runWhen };
}

function standInPages(folder) {
  mkdirSync(join(folder, '_app'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<h1>Lab</h1><script>start()</script>');
  writeFileSync(join(folder, '_app/entry.js'), 'export {};');
  return folder;
}
