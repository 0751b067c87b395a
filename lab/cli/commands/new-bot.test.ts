import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { loadContestants, playContest } from '../../runs/contestants.ts';
import { PATIENT_MS, findPython3, playOnce, writeFiles } from '../../runs/outside/outside.testkit.ts';
import { ROOT, expectRefusal, fizzlab, scratchFolder } from '../cli.testkit.ts';

const python = findPython3();

/** One round on each of the first maps, in alternate seats. */
async function countWinsAgainstEasy(name, matches) {
  const pair = await loadContestants(fizz, [name, 'easy'], { botTimeoutMs: PATIENT_MS });
  let wins = 0;
  for (let match = 0; match < matches; match++) {
    const config = fizz.parseConfig({ seats: 2, rounds: 1, map: fizz.maps[match % fizz.maps.length] });
    const contestants = match % 2 === 0 ? pair : pair.toReversed();
    const { outcome, faults } = await playContest({ game: fizz, config, seed: `starter ${match}`, contestants });
    expect(faults).toEqual([]);
    if (outcome.winner === match % 2) wins++;
  }
  return wins;
}

describe('new-bot', () => {
  it('writes a TypeScript bot that beats Easy', async () => {
    const path = join(scratchFolder(), 'new/ace');
    const { file, bot } = fizzlab('new-bot', path, '--json').json();
    expect(file).toBe(`${path}.ts`);
    expect(await countWinsAgainstEasy(bot, 18)).toBeGreaterThanOrEqual(14);
  });

  it.skipIf(!python)('writes a Python bot that beats Easy, and prints a command that plays it', async () => {
    const folder = scratchFolder();
    const { stdout } = fizzlab('new-bot', join(folder, "Jo's bot, mark 2"), '--language', 'Python');
    const [, bots] = /match --bots (.*) --out/.exec(stdout);
    const typed = spawnSync('sh', ['-c', `printf %s ${bots}`], { encoding: 'utf8' }).stdout;
    const played = fizzlab('match', '--bots', typed, '--rounds', '1', '--bot-timeout', `${PATIENT_MS}`, '--json');
    expect(played.json().faults).toEqual([]);
    expect(await countWinsAgainstEasy(`exec:${python} "${folder}/Jo's bot, mark 2.py"`, 9)).toBeGreaterThanOrEqual(7);
  });

  it('overwrites nothing, and refuses a name that does not fit', () => {
    const file = writeFiles({ 'mine.ts': 'years of work' });
    expectRefusal(fizzlab('new-bot', file), /already exists/);
    expectRefusal(fizzlab('new-bot', `${file}.rs`), /must end in \.ts or \.py/);
    expectRefusal(fizzlab('new-bot', `${file}.ts`, '--language', 'pyton'), /Did you mean "python"/);
    expect([readdirSync(join(file, '..')), readFileSync(file, 'utf8')]).toEqual([['mine.ts'], 'years of work']);
  });
});

describe("the guide's example", () => {
  const exampleIn = (language) =>
    readFileSync(join(ROOT, 'docs/own-bots.md'), 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

  it('module dodges the ring', async () => {
    const setup = { maxSteps: null, rounds: 1, knobs: { roundSteps: 450 } };
    const { result, replay } = await playOnce(writeFiles({ 'bot.ts': exampleIn('ts') }), setup);
    expect(result.faults).toEqual([]);
    expect(replay.notes.map(({ text }) => text)).toContain('Dodging');
  });

  it.skipIf(!python)('program plays', async () => {
    const { replay } = await playOnce(`exec:${python} ${writeFiles({ 'bot.py': exampleIn('python') })}`);
    expect(replay).toMatchObject({ faults: [], actions: ['right', null] });
  });
});
