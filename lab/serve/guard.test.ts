import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { planTournament } from '../runs/plan.ts';
import { openLab, QUICK_RUN, send } from './lab.testkit.ts';

const EVERY_KIND_OF_PATH = ['/', '/new', '/_app/entry.js', '/api/runs', '/api/nothing'];

describe('who is answered', () => {
  it('listens on loopback, under any of its names', async () => {
    const lab = await openLab();
    const { hostname, port } = new URL(lab.address);
    expect(hostname).toBe('127.0.0.1');
    const own = { Host: `LocalHost:${port}`, Origin: `http://localhost:${port}`, 'Sec-Fetch-Site': 'same-origin' };
    expect((await lab.get('/api/runs', own)).status).toBe(200);
  });

  it.each(EVERY_KIND_OF_PATH)('refuses another host or origin at %s', async (path) => {
    const lab = await openLab();
    const { port } = new URL(lab.address);
    const hosts = [`other.example:${port}`, `localhost.other.example:${port}`, '127.0.0.1:1', 'localhost'];
    const origins = ['http://other.example', 'null', 'http://127.0.0.1:1', `https://127.0.0.1:${port}`];
    for (const headers of [...hosts.map((Host) => ({ Host })), ...origins.map((Origin) => ({ Origin }))]) {
      expect((await lab.get(path, headers)).status, JSON.stringify(headers)).toBe(403);
    }
    expect((await send(lab.address, path, { setHost: false })).status).toBe(403);
  });

  it.each(['cross-site', 'same-site'])('lets a %s link open a page, but not the API', async (site) => {
    const lab = await openLab();
    const headers = { 'Sec-Fetch-Site': site };
    expect((await lab.get('/new', headers)).status).toBe(200);
    expect((await lab.get('/api/runs', headers)).status).toBe(403);
    expect((await lab.post('/api/runs', QUICK_RUN, headers)).status).toBe(403);
    expect(existsSync(lab.runs)).toBe(false);
  });

  it("allows only the page's own inline script", async () => {
    const { headers } = await (await openLab()).get('/runs/any/matches/3');
    const hash = createHash('sha256').update('start()').digest('base64');
    expect(headers['content-security-policy']).toContain(
      `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}';`,
    );
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });
});

describe('what a request may hold', () => {
  it.each([
    [{ bots: ['idle', 'exec:echo hello'] }, /unknown bot "exec:echo hello"/],
    [{ bots: ['idle', './my-bot.ts'] }, /unknown bot/],
    [{ maps: ['fixtures/fizz/arenas/diner/maps/crossroads.map'] }, /unknown map/],
    [{ maps: [{ name: 'mine' }] }, /maps\[0\]/],
    [{ out: 'elsewhere' }, /unknown key "out"/],
    [{ knobs: { fuseStep: 3 } }, /Did you mean "fuseSteps"/],
    [{ matches: 0 }, /^matches: /],
    [{ game: 'chess' }, /unknown game/],
  ])('refuses %j', async (change, message) => {
    const lab = await openLab();
    const { status, json } = await lab.post('/api/runs', { ...QUICK_RUN, ...change });
    expect({ status, ...json }).toEqual({ status: 400, error: expect.stringMatching(message) });
    expect(existsSync(lab.runs)).toBe(false);
  });

  it('takes only JSON, of a limited size, by the right method', async () => {
    const lab = await openLab();
    expect((await lab.post('/api/runs', QUICK_RUN, { 'Content-Type': 'text/plain' })).status).toBe(415);
    expect(await lab.post('/api/runs', { seed: 'x'.repeat(20_000) })).toMatchObject({
      status: 413,
      text: expect.stringContaining('16 KB'),
    });
    for (const body of ['', '{', 'null', '[]']) expect((await lab.post('/api/runs', body)).status).toBe(400);
    expect(await lab.get('/api/runs/any/stop')).toMatchObject({ status: 405, headers: { allow: 'POST' } });
    expect((await lab.post('/')).status).toBe(405);
  });

  it('reaches nothing outside its folders', async () => {
    const lab = await openLab();
    await lab.runWhen(await lab.start(QUICK_RUN), ({ summary }) => summary);
    writeFileSync(join(lab.folder, 'plan.json'), JSON.stringify(await planTournament({ game: 'fizz', ...QUICK_RUN })));

    for (const id of ['..', '%2E%2E', '..%2F', '..%5C', '.%2F..', '%00', encodeURIComponent(lab.folder)]) {
      expect((await lab.get(`/api/runs/${id}/matches`)).status, id).toBe(404);
      expect((await lab.post(`/api/runs/${id}/resume`)).status, id).toBe(404);
    }
    for (const path of ['/_app/../../plan.json', '/_app/..%2F..%2Fplan.json', '/_app/%2e%2e/%2e%2e/plan.json']) {
      expect((await lab.get(path)).text, path).not.toContain('fizzlab-tournament');
    }
  });

  it('keeps serving after malformed and abandoned requests', async () => {
    const lab = await openLab();
    const { host, hostname, port } = new URL(lab.address);
    const cutShort = `POST /api/runs HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{`;
    for (const text of ['not http\r\n\r\n', cutShort]) await once(connect(port, hostname).end(text).resume(), 'close');
    for (const path of ['/api/runs/%E0%A4%A', '/_app/%', '/_app/%00', '//', '*']) {
      expect((await lab.get(path)).status, path).toBeLessThan(500);
    }
    expect(await lab.get('/api/runs')).toMatchObject({ status: 200, json: [] });
  });
});
