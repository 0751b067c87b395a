// Sound as plain numbers, so that it can be made in a worker and measured in a test.
import { createRandom } from '../../../../sim/core/random.ts';

export const SAMPLES_PER_SECOND = 32_000;

/** One channel, from -1 to 1. */
export type Samples = Float32Array<ArrayBuffer>;

const FULL_TURN = 2 * Math.PI;
/** Long enough to take the click out of an edge, and too short to hear. */
const EDGE_SECONDS = 0.003;

export const silence = (seconds: number): Samples => new Float32Array(Math.round(seconds * SAMPLES_PER_SECOND));

/** `signal` is called once a sample, in order, with the seconds since the start. */
export function record(seconds: number, signal: (time: number) => number): Samples {
  const samples = silence(seconds);
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLES_PER_SECOND;
    const left = (samples.length - 1 - index) / SAMPLES_PER_SECOND;
    samples[index] = signal(time) * Math.min(1, time / EDGE_SECONDS, left / EDGE_SECONDS);
  }
  return samples;
}

/** Adds `part` to `into`. What runs past the end comes in at the start, which is what makes a loop seamless. */
export function mixInto(into: Samples, part: Samples, atSeconds: number, gain = 1): void {
  let at = Math.round(atSeconds * SAMPLES_PER_SECOND) % into.length;
  for (let index = 0; index < part.length; index++) {
    into[at] += part[index] * gain;
    if (++at === into.length) at = 0;
  }
}

export function withPeak(samples: Samples, peak: number): Samples {
  const gain = peak / samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
  return samples.map((sample) => sample * gain);
}

export function arrange(
  seconds: number,
  peak: number,
  parts: readonly (readonly [atSeconds: number, Samples])[],
): Samples {
  const whole = silence(seconds);
  for (const [atSeconds, part] of parts) mixInto(whole, part, atSeconds);
  return withPeak(whole, peak);
}

export const decay = (time: number, seconds: number): number => (time < 0 ? 0 : Math.exp(-time / seconds));

/** From one pitch to another, evenly to the ear. */
export const glide = (fromHz: number, toHz: number, share: number): number =>
  fromHz * (toHz / fromHz) ** Math.min(1, share);

export function noise(seed: string): () => number {
  const random = createRandom(seed);
  return () => random() * 2 - 1;
}

/** Each takes the place in a cycle, from 0 to 1. */
export const WAVES = {
  sine: (phase: number): number => Math.sin(phase * FULL_TURN),
  triangle: (phase: number): number => 4 * Math.abs(phase - 0.5) - 1,
  saw: (phase: number): number => 2 * phase - 1,
};

/** Its pitch may change from one sample to the next. */
export function oscillator(wave: (phase: number) => number = WAVES.sine): (hertz: number) => number {
  let phase = 0;
  return (hertz) => wave((phase = (phase + hertz / SAMPLES_PER_SECOND) % 1));
}

/** A two-pole state-variable filter, which stays stable while its pitch sweeps. */
export function filter(kind: 'low' | 'band' | 'high', resonance = 0.7): (input: number, hertz: number) => number {
  let [first, second, tunedTo, gain] = [0, 0, 0, 0];
  return (input, hertz) => {
    if (hertz !== tunedTo) gain = Math.tan((Math.PI * (tunedTo = hertz)) / SAMPLES_PER_SECOND);
    const band = (first + gain * (input - second)) / (1 + gain * (gain + 1 / resonance));
    const low = second + gain * band;
    first = 2 * band - first;
    second = 2 * low - second;
    return kind === 'low' ? low : kind === 'band' ? band / resonance : input - band / resonance - low;
  };
}

const SEMITONES: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2, '#': 1, b: -1 };

/** Of a note such as `A4`, `F#3` or `Bb2`. */
export function hertzOf(note: string): number {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (letter === undefined) throw new Error(`"${note}" is not a note.`);
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES[letter] + (SEMITONES[sign] ?? 0)) / 12);
}
