import { describe, expect, it } from 'vitest';
import { beginDesk, goTo, listedMoments, stepOf } from './desk.ts';
import { listKeys, overlaysOf, press } from './shortcuts.ts';
import { botReplay, carelessReplay, FIRST_DEATH, SECOND_DEATH, studyOf } from './study.testkit.ts';

const study = await studyOf(carelessReplay());
const at = (step) => goTo(beginDesk(false), study.viewing, step);
/** A capital letter is typed with Shift. */
const type = (desk, keys, subject = study) =>
  [...keys].reduce((now, key) => press(now, subject, { key, shiftKey: /[A-Z]/.test(key) }, 'BODY'), desk);

describe('jumps', () => {
  it.each([
    [0, 'e', 35],
    [0, 'ee', 71],
    [50, 'E', 35],
    [35, 'E', 0],
    [0, 'r', 36],
    [36, 'r', 71],
    [50, 'R', 36],
    [50, 'RR', 0],
  ])('from step %i, %j goes to step %i', (from, keys, to) => {
    expect(stepOf(type(at(from), keys))).toBe(to);
  });

  it('pause, pass over hidden events, and land on words', async () => {
    const match = await studyOf(await botReplay());
    const pickup = match.viewing.landmarks.find(({ type }) => type === 'pickup');
    const before = { ...beginDesk(true), playback: { ...beginDesk(true).playback, position: pickup.step - 1 } };
    expect(listedMoments(before, match.viewing)).not.toContain(pickup);
    expect(listedMoments(type(before, 'e', match), match.viewing)).toContain(pickup);
    const landed = stepOf(type({ ...before, hiddenTypes: ['pickup', 'chain'] }, 'e', match));
    expect(landed).toBe(match.viewing.moments.find(({ step }) => step >= pickup.step).step);
  });
});

describe('W', () => {
  it('explains the nearest death, and pauses on it', () => {
    expect(type(at(45), 'w')).toMatchObject({ panel: 'why', death: FIRST_DEATH, playback: { position: 35 } });
    expect(type(at(60), 'w').death).toEqual(SECOND_DEATH);
  });

  it('goes round the deaths when pressed again', () => {
    expect(['ww', 'www', 'wW'].map((keys) => type(at(0), keys).death)).toEqual([
      SECOND_DEATH,
      FIRST_DEATH,
      SECOND_DEATH,
    ]);
  });

  it('comes back to the same question from another panel', () => {
    const asked = type(at(0), 'w');
    expect(type(asked, 'iw').death).toBe(asked.death);
  });
});

it('toggles overlays, inspects seats and exports the frame', () => {
  expect(type(at(7), 'bdgnd').overlays).toEqual(['boxes', 'goals', 'notes']);
  expect(type(at(7), '1')).toMatchObject({ panel: 'frame', selected: 'players[1]' });
  expect(type(at(7), '2')).toBeUndefined();
  expect(type(at(7), 'x').dialog).toEqual({ name: 'scenario', step: 7 });
});

it("leaves alone the browser's keys, and typing in a list", () => {
  expect(press(at(0), study, { key: 'r', ctrlKey: true }, 'BODY')).toBeUndefined();
  expect(press(at(0), study, { key: 'b' }, 'SELECT')).toBeUndefined();
});

it('offers no analyses for a game without an analyst', () => {
  const plain = { ...study, analyst: undefined };
  const caps = (subject) => listKeys(subject).flatMap(({ rows }) => rows.flatMap((row) => row.caps));
  expect(caps(study).filter((cap) => !caps(plain).includes(cap))).toEqual(['W', 'X', 'D']);
  expect([...'wxd'].map((key) => type(at(0), key, plain))).toEqual([undefined, undefined, undefined]);
  expect(overlaysOf(plain).map(({ overlay }) => overlay)).toEqual(['boxes', 'goals', 'notes']);
});
