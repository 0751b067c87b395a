import { expect, it } from 'vitest';
import { expectRefusal, fizzlab, follow, startFizzlab } from '../cli.testkit.ts';

it('serves the game compressed, with its knobs, until Ctrl-C', async () => {
  const play = follow(startFizzlab('play', 'fizz', '--port', '0', '--set', 'fuseSteps=24'));
  await play.says(/Fizz Frenzy is at http:\S+\n/);
  const address = new URL(/http:\S+/.exec(play.stdout)[0]);

  const response = await fetch(address);
  const page = await response.text();
  const launch = /name="fizzlab-launch" content="([^"]*)"/.exec(page)[1].replaceAll('&#34;', '"');
  expect(JSON.parse(launch)).toMatchObject({ server: null, knobs: { fuseSteps: 24 } });
  expect(response.headers.get('content-security-policy')).toContain("connect-src 'self';");

  const script = await fetch(new URL(/\/_app\/immutable\/[^"]+\.js/.exec(page)[0], address));
  expect(script.headers.get('content-encoding')).toMatch(/br|gzip/);
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);

  expectRefusal(fizzlab('play', '--port', address.port), /is in use/);
  expect(await play.kill('SIGINT')).toBe(0);
});

it('refuses an unknown game, a bad knob and a bad server', () => {
  expectRefusal(fizzlab('play', 'scrapline'), /only bots play Scrapline.*fizz, layerline, brimstone, blockbuster/);
  expectRefusal(fizzlab('play', 'fiz'), /game "fiz".*fizz/);
  expectRefusal(fizzlab('play', '--set', 'fuseStep=3'), /fuseSteps/);
  expectRefusal(fizzlab('play', '--server', 'example.com'), /--server: .* is no server's address/);
});
