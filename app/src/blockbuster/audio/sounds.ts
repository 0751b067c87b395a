import {
  arrange,
  decay,
  filter,
  glide,
  hertzOf,
  noise,
  oscillator,
  record,
  SAMPLES_PER_SECOND,
  silence,
  WAVES,
  withPeak,
  type Samples,
} from '../../core/audio/samples.ts';

/** A wooden bar rings at these multiples of its pitch, the higher ones more briefly. */
const BAR_MODES = [1, 2.76, 5.4];
const TUNE = 'C5 E5 G5 E5 A5 G5 E5 - F5 D5 B4 D5 G5 E5 C5 - C5 E5 G5 C6 A5 F5 D5 - G5 F5 D5 B4 C5 - - -'.split(' ');
const SECONDS_A_NOTE = 0.42;
const MOTOR_HERTZ = 96;

function knock(hertz: number, seconds: number, click = 0.6): Samples {
  const [hiss, band] = [noise('knock'), filter('band', 1.5)];
  const ring = (time: number): number =>
    BAR_MODES.reduce((sum, mode) => sum + (WAVES.sine(mode * hertz * time) * decay(time, seconds / mode)) / mode, 0);
  return record(6 * seconds, (time) => ring(time) + 3 * click * band(hiss(), 2600) * decay(time, 0.003));
}

const chime = (note: string): Samples => knock(hertzOf(note), 0.16, 0.08);
const run = (peak: number, gapSeconds: number, parts: readonly Samples[]): Samples =>
  arrange(
    parts.length * gapSeconds + 1,
    peak,
    parts.map((part, at) => [at * gapSeconds, part]),
  );

function whoosh(): Samples {
  const [hiss, band] = [noise('whoosh'), filter('band', 2)];
  return record(
    0.6,
    (time) => band(hiss(), glide(500, 2400, time / 0.3)) * Math.min(1, time / 0.05) * decay(time, 0.16),
  );
}

function boing(): Samples {
  const tone = oscillator(WAVES.triangle);
  return record(
    0.8,
    (time) => tone(glide(420, 110, time / 0.7) * (1 + 0.18 * WAVES.sine(19 * time))) * decay(time, 0.25),
  );
}

export const SOUNDS = {
  ratchet: () => withPeak(knock(1900, 0.004, 1), 0.16),
  notch: () => withPeak(chime('C5'), 0.4),
  red: () => run(0.4, 0.07, ['F#6', 'G6', 'F#6', 'G6'].map(chime)),
  slip: () => withPeak(boing(), 0.5),
  launch: () => withPeak(whoosh(), 0.5),
  clack: () => withPeak(knock(760, 0.022), 0.55),
  thump: () => withPeak(knock(170, 0.06, 1), 0.85),
  snap: () => run(0.55, 0.025, [knock(1500, 0.008, 2), knock(1050, 0.012, 2)]),
  topple: () => run(0.45, 0.07, ['C5', 'E5', 'G5', 'C6'].map(chime)),
  fanfare: () => run(0.5, 0.13, ['G4', 'C5', 'E5', 'G5', 'E5', 'G5', 'C6'].map(chime)),
  // A whole number of waves and of ticks, so that it loops.
  motor: () =>
    silence(1).map((_, at) => {
      const time = at / SAMPLES_PER_SECOND;
      return 0.07 * WAVES.triangle((MOTOR_HERTZ * time) % 1) * (1.2 + WAVES.saw((24 * time) % 1));
    }),
  music: () =>
    arrange(
      TUNE.length * SECONDS_A_NOTE,
      0.07,
      TUNE.flatMap((note, at) => (note === '-' ? [] : [[at * SECONDS_A_NOTE, chime(note)] as const])),
    ),
} satisfies Record<string, () => Samples>;

/** The Kid's voice has no words: a chirp for each syllable, pitched by its vowel. */
export function babble(text: string): Samples {
  const chirps = (text.toLowerCase().match(/[aeiouy]+/g) ?? []).map((vowels) => {
    const [voice, mouth, vowel] = [oscillator(WAVES.saw), filter('band', 3), 'uoaeiy'.indexOf(vowels[0])];
    const pitch = (text.endsWith('!') ? 430 : 350) + 22 * vowel;
    return record(0.1, (time) => mouth(voice(pitch * (1 + time)), 800 + 330 * vowel) * WAVES.sine(5 * time));
  });
  return run(0.2, 0.105, chirps);
}
