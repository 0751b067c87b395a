import { describe, expect, it } from 'vitest';
import { deathsOf } from './desk.ts';
import { answer } from './questions.ts';
import { analyst, botReplay, carelessReplay, FIRST_DEATH, studyOf } from './study.testkit.ts';
import { forkStepOf, canPlayEscape, ghostAt, isInRoundOf, pinsAt, playEscape, testStepOf } from './why.ts';

const replay = carelessReplay();
const { viewing } = await studyOf(replay);
const explanation = await answer({ about: 'death', replay, ...FIRST_DEATH });
const { escape } = explanation;

describe('on the board', () => {
  it('gives each place one pin, with the numbers of its causes', () => {
    const causes = [
      { step: 5, at: [1, 1] },
      { step: 9, at: [3, 1] },
      { step: 35, at: [1, 1] },
    ];
    expect(pinsAt({ causes }, 5)).toEqual([
      { at: [1, 1], numbers: [1, 3], isNow: true, isAhead: false },
      { at: [3, 1], numbers: [2], isNow: false, isAhead: true },
    ]);
  });

  it("keeps to the death's round", () => {
    expect([0, 35, 36].map((step) => isInRoundOf(viewing, explanation, step))).toEqual([true, true, false]);
  });

  it('walks a ghost along the escape, and only then', () => {
    const steps = [escape.step - 1, escape.step, escape.aliveThrough, escape.aliveThrough + 1];
    expect(steps.map((step) => ghostAt(escape, step))).toEqual([
      undefined,
      escape.path[1],
      escape.path.at(-1),
      undefined,
    ]);
  });
});

it('starts a test before both the first cause and the last chance', () => {
  expect(testStepOf(explanation)).toBe(4);
  expect(testStepOf({ ...explanation, escape: { step: 3 } })).toBe(2);
  expect(testStepOf({ step: 9, causes: [], escape: null })).toBe(8);
});

describe('watching an escape', () => {
  it('gives a true replay in which the player lives, and stands where the search said', async () => {
    const match = (await studyOf(await botReplay())).viewing;
    const found = deathsOf(match).map(({ step, seat }) => analyst.explain(match.timeline, step, seat));
    const escapes = found.filter((one) => one.escape !== null);
    expect(escapes.length).toBeGreaterThan(1);
    for (const one of escapes) {
      const { verdict, timeline, steps } = (await studyOf(playEscape(match, one, one.escape))).viewing;
      const { x, y, alive } = timeline.frameAt(steps).players[one.seat];
      expect([verdict.ok, steps, alive, [x, y]]).toEqual([true, one.escape.aliveThrough, true, one.escape.path.at(-1)]);
    }
  });

  it('is not offered across a change of knobs', () => {
    const changedAfter = (step) => canPlayEscape({ replay: { changes: [{ step }] } }, escape);
    expect([escape.step - 1, escape.step, escape.aliveThrough].map(changedAfter)).toEqual([true, false, true]);
  });
});

it("takes a replay's own notes, and otherwise asks its bots again", async () => {
  const notes = [{ step: 1, seat: 1, text: 'Logged' }];
  expect(await answer({ about: 'notes', replay: { ...replay, notes } })).toEqual(notes);
  const recalled = await answer({ about: 'notes', replay: await botReplay() });
  expect(new Set(recalled.map(({ seat }) => seat))).toEqual(new Set([0, 1, 2]));
});

it('forks from the last chance only while the death itself is showing', () => {
  const explained = { step: 50, escape: { step: 40 } };
  expect([forkStepOf(explained, 50), forkStepOf(explained, 45), forkStepOf(undefined, 50)]).toEqual([39, 45, 50]);
  expect(forkStepOf({ step: 50, escape: null }, 50)).toBe(50);
});
