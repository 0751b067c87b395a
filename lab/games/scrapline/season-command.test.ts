import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectRefusal, fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { writeFiles } from '../../runs/outside/outside.testkit.ts';
import { readMatches } from '../../runs/matches.ts';
import { firstSeason, GREEDY, secondSeason, STARTER } from '../../season/season.testkit.ts';

const namesOf = ({ rows }) => rows.map(({ name }) => name);

it('plays a season from a folder, keeps it frozen, and carries it into the next', async () => {
  const runs = join(scratchFolder(), 'runs');
  const files = {
    'ann.ts': GREEDY,
    'bo/bot.ts': GREEDY,
    'cy.ts': STARTER,
    'di.ts': 'export default (',
    'notes.txt': '',
    '_shared.ts': '',
  };
  const { bots, args, played } = firstSeason(runs, files);
  const first = played.json();
  expect(played.stderr).toContain('Passed over "notes.txt"');
  expect(first.entries.map(({ name, isAdmitted }) => [name, isAdmitted])).toEqual([
    ['ann', true],
    ['bo', true],
    ['cy', false],
    ['di', false],
  ]);
  expect(first.entries[3].problem).toMatch(/di\.ts:1: /);
  // Two copies of one bot are each other's mirror.
  expect(first.divisions).toMatchObject([
    { rows: ['ann', 'bo'].map((name) => ({ name, played: 2, draws: 2, points: 2 })) },
  ]);

  const stored = readFileSync(join(runs, 'first/season.json'), 'utf8');
  expect(fizzlab(...args).stdout).toMatch(
    /cy: Turned away\. It won 0, drew 0 and lost 2\.[^]*1 +ann +2 +0 +2 +0 +0 +2 +Champion/,
  );
  rmSync(join(bots, 'notes.txt'));
  expectRefusal(fizzlab(...args, '--set', 'trickle=3'), /frozen when it began \(trickle: 1 there, 3 here\)/);
  appendFileSync(join(bots, 'ann.ts'), '// better\n');
  expectRefusal(fizzlab(...args), /frozen when it began \(the version of bot ann/);
  expect(readFileSync(join(runs, 'first/season.json'), 'utf8')).toBe(stored);

  for (const name of ['bo', 'cy.ts', 'di.ts']) rmSync(join(bots, name), { recursive: true });
  const { number, changes, configs, entries, divisions, playOffs, next } = secondSeason(runs, bots).json();
  expect([number, changes, configs.length, configs[0].knobs.ticks]).toEqual([2, ['trickle is 2, and was 1.'], 1, 70]);
  expect(entries).toMatchObject([{ name: 'ann', isAdmitted: true }]);
  const [upper, lower] = divisions.map(namesOf);
  expect([upper.length, lower.toSorted()]).toEqual([10, ['ann', 'miner', 'rush', 'swarm', 'turtle']]);
  expect(playOffs).toMatchObject([{ holder: upper[7], challenger: lower[2], winner: lower[2] }]);
  expect(next).toEqual([
    [...upper.slice(0, 7), ...lower.slice(0, 3)],
    [...upper.slice(7), ...lower.slice(3)],
  ]);

  const { matches } = await readMatches(join(runs, 'second/division-1'), { limit: 500 });
  expect(new Set(matches.map(({ entrants }) => entrants.join())).size).toBe(90);
  const decided = matches.filter(({ winner }) => winner !== null).length;
  expect(divisions[0].rows.reduce((sum, { points }) => sum + points, 0)).toBe(3 * decided + 2 * (90 - decided));
});

it('refuses what is no league, and writes nothing', () => {
  const season = (files, ...more) =>
    fizzlab('scrapline', 'season', join(writeFiles(files), '..'), '--out', join(scratchFolder(), 'a'), ...more);
  expectRefusal(fizzlab('scrapline', 'season', 'no-such-folder'), /no-such-folder: there is no such folder/);
  expectRefusal(season({ 'a.ts': STARTER }), /at least 2 bots, and there are 1/);
  expectRefusal(season({ 'a.ts': STARTER, 'A.py': '' }), /two bots are called "a"/);
  expectRefusal(season({ 'a.ts': STARTER, 'doorman.ts': STARTER }), /keeps the gate/);
  expectRefusal(season({ 'a.ts': STARTER, 'b.ts': STARTER }, '--after', 'docs'), /docs: there is no season here/);
  expectRefusal(season({ 'a.ts': STARTER, 'b.ts': STARTER }, '--out', 'docs'), /not empty, and holds no season/);
});
