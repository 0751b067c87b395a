import { describe, expect, it } from 'vitest';
import { seatBot } from '../../../bots/core/play.ts';
import { fizz } from '../../fizz/game.ts';
import { diffScripts } from './diff.ts';
import { Fork } from './fork.ts';
import { formatReplay, parseReplay } from './format.ts';
import { bot, hashesOf, record, scriptOf } from './replay.testkit.ts';
import { verifyReplay } from './verify.ts';

const original = record('hard,normal');
const byBots = (...names) => names.map((name, seat) => ({ name, player: seatBot(bot(name), original.seed, seat) }));
const asRecorded = original.players.map((name) => ({ name }));

/** Plays on, and gives the replay as it reads back from its file. */
function playOn(replay, plan, lastStep = Infinity) {
  const fork = new Fork(scriptOf(replay), plan);
  while (!fork.outcome && fork.steps < lastStep) fork.advance();
  const saved = parseReplay(JSON.parse(formatReplay(fork.toReplay())));
  expect(verifyReplay(fizz, saved)).toMatchObject({ ok: true });
  return saved;
}

describe('a fork', () => {
  it.each([0, 1, 150, 333, original.result.steps])('that changes nothing after step %i is the original', (step) => {
    expect(playOn(original, { step, seats: byBots('hard', 'normal') })).toEqual(original);
    expect(playOn(original, { step, seats: asRecorded })).toEqual(original);
  });

  it('shares its first steps with the original when a seat is handed over', () => {
    const fork = playOn(original, { step: 200, seats: byBots('hard', 'random') });
    expect(fork.players).toEqual(['hard', 'random']);
    expect(hashesOf(fork).slice(0, 201)).toEqual(hashesOf(original).slice(0, 201));
    expect(diffScripts(scriptOf(original), scriptOf(fork)).step).toBeLessThan(210);
    expect(fork.result.winner).toBe(0);
  });

  it('changes a knob from its step on', () => {
    const fork = playOn(original, { step: 200, seats: asRecorded, knobs: { fuseSteps: 20 } });
    expect(fork.changes).toEqual([{ step: 200, knobs: { fuseSteps: 20 } }]);
    const { step, fields } = diffScripts(scriptOf(original), scriptOf(fork));
    expect(step).toBeGreaterThan(200);
    expect(fields[0]).toEqual({ name: expect.stringMatching(/burstStep$/), left: step + 30, right: step + 20 });
  });

  it('of a fork keeps the changes up to its step and drops the later ones', () => {
    const first = playOn(original, { step: 100, seats: byBots('hard', 'normal'), knobs: { speed: 4 } });
    const changesAt = (step) => playOn(first, { step, seats: asRecorded, knobs: { foamSteps: 2 } }, 300).changes;
    expect(changesAt(50)).toEqual([{ step: 50, knobs: { foamSteps: 2 } }]);
    expect(changesAt(100)).toEqual([{ step: 100, knobs: { speed: 4, foamSteps: 2 } }]);
    expect(changesAt(160)).toEqual([...first.changes, { step: 160, knobs: { foamSteps: 2 } }]);
  });

  it.each([140, 150, 151])('can be saved unfinished in step %i, and played on afterwards', (steps) => {
    expect(playOn(original, { step: 100, seats: asRecorded }, steps).result).toMatchObject({ steps, unfinished: true });
    const fork = new Fork(scriptOf(original), { step: steps, seats: asRecorded });
    fork.toReplay();
    while (!fork.outcome) fork.advance();
    expect(fork.toReplay()).toEqual(original);
  });

  it('has its bots plan with the new knobs at once', () => {
    // There is no getting away from a fuse of two steps, so a bot that knows of it drops nothing.
    const fork = playOn(original, { step: 1, seats: byBots('hard', 'normal'), knobs: { fuseSteps: 2 } }, 200);
    expect(fork.actions.filter((action) => action?.includes('drop'))).toEqual([]);
    expect(original.actions.filter((action) => action?.includes('drop'))).not.toEqual([]);
  });

  it('lists a fault of the shared steps once', () => {
    const faults = [{ seat: 0, step: 1, message: 'broken' }];
    const player = {
      act: () => {
        throw new Error('broken');
      },
    };
    const seats = [{ name: 'broken', player }, asRecorded[1]];
    expect(playOn({ ...original, faults }, { step: 9, seats }, 20).faults).toEqual(faults);
  });

  it('refuses a knob that is misspelt or out of range', () => {
    const fork = (knobs) => () => new Fork(scriptOf(original), { step: 5, seats: asRecorded, knobs });
    expect(fork({ fuseStep: 3 })).toThrow(/Did you mean "fuseSteps"/);
    expect(fork({ speed: -1 })).toThrow(/speed must be a number from 0/);
  });
});
