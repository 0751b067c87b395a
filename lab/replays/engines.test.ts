import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { findChromium, findProgram } from '../programs.testkit.ts';
import { playEverything } from './engines.testkit.ts';
import { GOLDENS } from './goldens.testkit.ts';

const texts = GOLDENS.map(({ file }) => readFileSync(file, 'utf8'));
const onNode = await playEverything(texts);

const { outputFiles } = buildSync({
  entryPoints: [join(import.meta.dirname, 'engines.testkit.ts')],
  bundle: true,
  write: false,
  globalName: 'engine',
});
const program = `${outputFiles[0].text}\nengine.playEverything(${JSON.stringify(texts)})`;

/** The shells lack it, and Rapier's bindings make one as they load. They decode only the text of its errors. */
const TEXT_DECODER = 'globalThis.TextDecoder ??= class { decode(bytes = []) { return String.fromCharCode(...bytes); } };';

const browser = findChromium();
const shells = [
  {
    title: 'JavaScriptCore',
    setting: 'FIZZLAB_JSC',
    names: ['jsc', '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'],
    install: 'apt install libjavascriptcoregtk-4.0-bin',
  },
  {
    title: 'SpiderMonkey',
    setting: 'FIZZLAB_SPIDERMONKEY',
    names: ['js140', 'js128', 'js115', 'js102'],
    install: 'apt install libmozjs-102-dev, or a later one',
  },
].map((shell) => ({ title: shell.title, path: findProgram(shell) }));

describe('the golden replays and the bots give one hash', () => {
  it('on Node', () => {
    expect(onNode.verdicts).toEqual(texts.map((text) => ({ ok: true, hash: JSON.parse(text).result.hash })));
    expect(new Set(onNode.botHashes).size).toBeGreaterThan(5);
  });

  it.skipIf(!browser)('in Chromium', async () => {
    const running = await chromium.launch({ executablePath: browser });
    onTestFinished(() => running.close());
    expect(await (await running.newPage()).evaluate(program)).toEqual(onNode);
  });

  for (const { title, path } of shells) {
    it.skipIf(!path)(`on ${title}`, () => {
      const file = join(scratchFolder(), 'play.js');
      writeFileSync(file, `${TEXT_DECODER}${program}.then(JSON.stringify, (error) => JSON.stringify(String(error))).then(print);`);
      expect(JSON.parse(execFileSync(path, [file], { encoding: 'utf8' }))).toEqual(onNode);
    });
  }
});
