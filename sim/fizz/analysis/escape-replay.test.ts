import { expect, it } from 'vitest';
import { formatReplay, parseReplay } from '../../core/replay/format.ts';
import { Script } from '../../core/replay/script.ts';
import { verifyReplay } from '../../core/replay/verify.ts';
import { fizz } from '../game.ts';
import { proveEscape } from './escape-proof.ts';
import { laneWithExit, settingOf } from './escape-proof.testkit.ts';
import { losingReplay } from './escape-replay.ts';

const lattice = (knobs) => fizz.parseConfig({ seats: 2, knobs });
const replayOf = (setting) => losingReplay(setting, proveEscape(setting));

function runnerAtEnd(replay) {
  const fields = fizz.fields(new Script(fizz, replay).stateAfter(replay.result.steps));
  const seat = replay.players.indexOf('runner');
  return Object.fromEntries(['x', 'y', 'fate'].map((name) => [name, fields[`players[${seat}].${name}`]]));
}

it.each([
  ['a long lane', settingOf(laneWithExit(4))],
  ['a pocket with no room for the other player', settingOf(['', '#..'])],
  ['a short fuse', lattice({ fuseSteps: 20 })],
  ['no fuse', lattice({ fuseSteps: 0 })],
  ['no speed and the longest fuse', lattice({ speed: 0, fuseSteps: 1800 })],
  ['wax that runs out', lattice({ waxMultiplier: 0.1, waxSteps: 22 })],
  ['no can, a huge range and a round of one step', lattice({ speed: 1, startCans: 0, startRange: 12, roundSteps: 1 })],
  ['coffee beyond the speed knob', lattice({ speed: 30, coffeeMultiplier: 5, fuseSteps: 1 })],
])('shows the runner dying by their own can, with %s', (_, setting) => {
  const replay = parseReplay(JSON.parse(formatReplay(replayOf(setting))));
  expect(verifyReplay(fizz, replay).ok).toBe(true);
  expect(replay.result.steps).toBe(setting.knobs.fuseSteps + 1);
  expect(replay.players[replay.result.winner]).toBe('bystander');
  expect(runnerAtEnd(replay).fate).toBe('selfKill');
});

it.each([
  [{ fuseSteps: 20 }, 0.12],
  [{ waxMultiplier: 0, waxSteps: 18 }, 0.2],
])('is the best attempt: one step late under %o, the runner dies one stride from safety', (knobs, stride) => {
  expect(proveEscape(lattice(knobs)).marginSteps).toBe(-1);
  const replay = replayOf(lattice(knobs));
  const { x, y } = runnerAtEnd(replay);
  const [goalX, goalY] = replay.notes[0].goal;
  expect(Math.max(Math.abs(x - goalX), Math.abs(y - goalY))).toBeLessThan(0.5 + stride);
});

it('makes none while the proof holds', () => {
  expect(replayOf(lattice({ fuseSteps: 21 }))).toBeUndefined();
});
