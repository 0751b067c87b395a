import { join } from 'node:path';
import { expect, test } from 'vitest';
import statistics from '../../../fixtures/statistics.json';
import { PATIENT_MS, writeFiles } from '../../runs/outside/outside.testkit.ts';
import { expectRefusal, fizzlab, scratchFolder } from '../cli.testkit.ts';

test('--pairs gives the known ratio', () => {
  const [{ pairs, elo0, elo1, llr }] = statistics.sprt.cases;
  const { status, json } = fizzlab('sprt', '--pairs', `[${pairs}]`, '--elo0', `${elo0}`, '--elo1', `${elo1}`, '--json');
  expect([status, json()]).toMatchObject([0, { verdict: 'H0', llr: expect.closeTo(llr, 2), pairs }]);
});

test("a bot of the user's own is tested, and the table, the JSON and --pairs agree", () => {
  const folder = scratchFolder();
  const bot = writeFiles({ 'broken.mjs': "export default () => () => { throw new Error('oops'); };" });
  const hypotheses = ['--elo0', '-20', '--elo1', '0'];
  const args = [
    'sprt',
    '--bots',
    `${bot},hard`,
    ...hypotheses,
    '--rounds',
    '1',
    '--bot-timeout',
    `${PATIENT_MS}`,
    '--workers',
    '1',
    '--out',
    join(folder, 'run'),
  ];
  const { stdout, status } = fizzlab(...args);
  const played = fizzlab(...args, '--json').json();

  expect([status, played]).toMatchObject([0, { verdict: 'H0', status: 'finished' }]);
  expect(played).toMatchObject(fizzlab('sprt', '--pairs', played.pairs.join(), ...hypotheses, '--json').json());
  expect(stdout).toMatch(new RegExp(`^Pairs +${played.pairs.join(' +')} +${played.matches / 2}$`, 'm'));
  expect(stdout).toContain(`LLR ${played.llr.toFixed(2)} `);
  expect(stdout).toMatch(/^H0 accepted: broken\S* is weaker than hard\.$/m);
  expect(stdout).toMatch(/^Matches in which a bot failed: broken.*\n.*oops/m);
});

test.each([
  [[], /give --bots NEW,OLD .* or --pairs/],
  [['--pairs', '1,2,3'], /five whole numbers/],
  [['--pairs', '1,2,3,4,5', '--bots', 'easy,hard'], /--pairs.*cannot be used with.*--bots/],
  [['--pairs', '1,2,3,4,5', '--elo1', '2,5'], /a point for decimals/],
])('%j is refused', (args, message) => {
  expectRefusal(fizzlab('sprt', ...args), message);
});

test('a gauntlet shows its bot against each of the field', () => {
  const args = ['--bots', 'idle,random,random,random', '--matches', '4', '--rounds', '1', '--out', scratchFolder()];
  const { stdout } = fizzlab('gauntlet', ...args);
  expect(stdout).toMatch(
    /^idle against .*\nrandom #1 +2 +0 +0 +100\.0% +\+\d+ .*\nrandom #2 .*\nrandom #3 +0 +0 +0 +- +- +-$/m,
  );
});
