import * as audio from '../core/audio/samples.ts';
import type { Samples } from '../core/audio/samples.ts';

const { decay, filter, glide, hertzOf, noise, oscillator, record, WAVES, withPeak } = audio;

const BEAT_SECONDS = 0.75;
const DIRGE = 'D3 - A3 - F3 - E3 D3 Bb2 - F3 - A2 - C#3 - D3 - A3 - Bb3 - A3 G3 F3 - E3 - D3 - - -'.split(' ');

/** A falling tone with grit in it. */
function thud(fromHz: number, toHz: number, seconds: number, grit: number): Samples {
  const [tone, hiss, low] = [oscillator(), noise('thud'), filter('low')];
  const body = (time: number): number => tone(glide(fromHz, toHz, time / seconds)) * decay(time, seconds);
  return record(4 * seconds, (time) => body(time) + grit * low(hiss(), 9 * fromHz) * decay(time, seconds / 2));
}

function whoosh(fromHz: number, toHz: number, seconds: number): Samples {
  const [hiss, band] = [noise('whoosh'), filter('band', 3)];
  return record(
    seconds,
    (time) => band(hiss(), glide(fromHz, toHz, time / seconds)) * Math.sin((Math.PI * time) / seconds),
  );
}

function horn(note: string, seconds: number): Samples {
  const [reed, low, hertz] = [oscillator(WAVES.saw), filter('low'), hertzOf(note)];
  return record(4 * seconds, (time) => low(reed(hertz), 3 * hertz) * Math.min(1, 25 * time) * decay(time, seconds));
}

/** A dash is a rest. Without a tail it loops. */
function tune(
  notes: readonly string[],
  gapSeconds: number,
  ringSeconds: number,
  tailSeconds = 4 * ringSeconds,
): Samples {
  const whole = audio.silence(notes.length * gapSeconds + tailSeconds);
  notes.forEach((note, at) => note === '-' || audio.mixInto(whole, horn(note, ringSeconds), at * gapSeconds));
  return whole;
}

export const SOUNDS = {
  tap: () => withPeak(thud(620, 480, 0.012, 0.4), 0.18),
  step: () => withPeak(thud(150, 90, 0.035, 1.2), 0.25),
  deploy: () => withPeak(thud(90, 220, 0.11, 0.5), 0.4),
  shuffle: () => withPeak(whoosh(1500, 4200, 0.25), 0.25),
  miss: () => withPeak(whoosh(1800, 400, 0.26), 0.3),
  hit: () => withPeak(thud(260, 70, 0.07, 2), 0.6),
  critical: () => withPeak(thud(520, 60, 0.13, 3), 0.8),
  fall: () => withPeak(thud(170, 35, 0.22, 1.5), 0.7),
  victory: () => withPeak(tune(['D4', 'F#4', 'A4', '-', 'A4', 'D5'], 0.13, 0.35), 0.45),
  defeat: () => withPeak(tune(['A3', 'F3', 'E3', 'D3'], 0.3, 0.45), 0.4),
  music() {
    const [whole, drum] = [tune(DIRGE, BEAT_SECONDS, 0.8, 0), thud(80, 45, 0.16, 0.3)];
    for (let beat = 0; beat < DIRGE.length; beat += 2)
      audio.mixInto(whole, drum, beat * BEAT_SECONDS, beat % 4 ? 0.5 : 1);
    return withPeak(whole, 0.16);
  },
} satisfies Record<string, () => Samples>;

export type Sound = keyof typeof SOUNDS;
