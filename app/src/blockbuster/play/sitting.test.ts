import { describe, expect, it } from 'vitest';
import { HANDS_OFF } from '../../../../sim/blockbuster/controls.ts';
import { blockbuster } from '../../../../sim/blockbuster/game.ts';
import { loadRapier } from '../../../../sim/blockbuster/rapier.ts';
import { parseReplay } from '../../../../sim/core/replay/format.ts';
import { verifyReplay } from '../../../../sim/core/replay/verify.ts';
import { captionAfter } from '../audio/kid.ts';
import { babble, SOUNDS } from '../audio/sounds.ts';
import { awardAfter } from '../hud/award.ts';
import { Sharpness } from './sharpness.ts';
import { Sitting } from './sitting.ts';

await loadRapier();

/** One plane, fully wound and thrown into the city, on a screen that paints every so often. */
function play(paintMs) {
  const sitting = new Sitting(
    blockbuster.parseConfig({ seats: 1, knobs: { planes: 1, heading: 4, elevation: 0 } }),
    '1',
  );
  const paints = [];
  while (!sitting.frame.isOver)
    paints.push(sitting.advance(paintMs, () => ({ ...HANDS_OFF, launch: sitting.frame.step < 140 })));
  return { sitting, paints, frames: paints.flat() };
}

const { sitting, paints, frames } = play(1000 / 60 + 1e-9);

describe('a sitting', () => {
  it('is the same session at any frame rate, and saves a replay that verifies', () => {
    expect(play(90).sitting.replayText()).toBe(sitting.replayText());
    expect(verifyReplay(blockbuster, parseReplay(JSON.parse(sitting.replayText()))).ok).toBe(true);
  });

  it('slows down at the first touch of a block, and only then', () => {
    const crash = paints.findIndex(([frame]) => frame?.plane.crash);
    const stepsIn = (from, to) => paints.slice(from, to).flat().length;
    expect([stepsIn(0, crash), stepsIn(crash + 100, crash + 130)]).toEqual([crash, 30]);
    expect(stepsIn(crash + 1, crash + 21)).toBeLessThan(8);
  });

  it('shows every point in an award', () => {
    const awards = frames.reduce((all, frame) => [...all, awardAfter(all.at(-1) ?? null, frame)], []).filter(Boolean);
    const rushEnds = awards.filter((award, at) => !awards[at + 1] || awards[at + 1].step - award.step >= 30);
    expect(rushEnds.reduce((sum, { points }) => sum + points, 0)).toBe(sitting.frame.total.score);
    expect(awards.map(({ title }) => title)).toContain('Topple!');
  });

  it('has the Kid speak of what happens, and fall silent', () => {
    const captions = frames.reduce((all, frame) => [...all, captionAfter(all.at(-1) ?? null, frame, 1)], []);
    const said = [...new Set(captions)].filter(Boolean);
    expect(said.slice(0, 3).map(({ occasion }) => occasion)).toEqual(['ready', 'red', 'launch']);
    expect(said.map(({ occasion }) => occasion)).toContain('topple');
    expect(captions.at(-1)).toBeNull();
  });
});

it.each(Object.entries({ ...SOUNDS, voice: () => babble('Timberrr!') }))(
  'the sound %s can be heard, and does not clip',
  (_, make) => {
    expect(make().reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toSatisfy(
      (peak) => peak > 0.05 && peak <= 1,
    );
  },
);

it('draws fewer pixels only on a device that falls behind', () => {
  const ratioAfter = (paintMs) => {
    const sharpness = new Sharpness(3);
    for (let paint = 0; paint < 600; paint++) sharpness.count(paintMs);
    return sharpness.ratio;
  };
  expect([16.7, 60, 5000].map(ratioAfter)).toEqual([2, 0.75, 2]);
});
