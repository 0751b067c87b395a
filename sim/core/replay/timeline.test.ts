import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fizz } from '../../fizz/game.ts';
import { Fork } from './fork.ts';
import { record, scriptOf } from './replay.testkit.ts';
import { Timeline } from './timeline.ts';

const original = record('frenzy,hard,normal', { map: 'diner_soda_fountain' });

/** Its knobs change exactly on a snapshot, and its later states are of another size. */
function forked() {
  const seats = original.players.map((name) => ({ name }));
  const fork = new Fork(scriptOf(original), { step: 128, seats, knobs: { fuseSteps: 40, extraCanCap: 9 } });
  while (fork.steps < 600 && !fork.outcome) fork.advance();
  return fork.toReplay();
}

it.each([
  ['a match', original],
  ['a fork', forked()],
])('gives the frames of straight play for any order of seeks in %s', (_, replay) => {
  const frames = [];
  scriptOf(replay).forEachState((state) => void frames.push(fizz.frame(fizz.view(state, 'all'))));
  const timeline = new Timeline(scriptOf(replay));
  const steps = fc.oneof(fc.nat(timeline.steps), fc.integer({ min: 120, max: 136 }));
  const property = fc.property(fc.array(steps), (seeks) => {
    for (const step of seeks) expect(timeline.frameAt(step)).toEqual(frames[step]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });

  expect(frames.map(({ step }) => step)).toEqual([...frames.keys()]);
  expect(timeline.events).toEqual(frames.flatMap(({ step, events }) => events.map((event) => ({ step, ...event }))));
  expect([timeline.frameAt(-5), timeline.frameAt(1e9)]).toEqual([frames[0], frames.at(-1)]);
});
