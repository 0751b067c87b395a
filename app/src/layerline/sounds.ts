import {
  arrange,
  decay,
  filter,
  hertzOf,
  noise,
  record,
  SAMPLES_PER_SECOND,
  silence,
  WAVES,
  withPeak,
  type Samples,
} from '../core/audio/samples.ts';

const MELODY = ['A3', 'E4', 'C#5', 'B4', 'F#3', 'C#4', 'A4', 'E4', 'D3', 'A3', 'F#4', 'E4'];
const SECONDS_A_NOTE = 2;
const HUM_HERTZ = 110;

const sine = (hertz: number, time: number): number => WAVES.sine(hertz * time);

function tick(hertz: number, seconds: number): Samples {
  const [hiss, band] = [noise('tick'), filter('band', 4)];
  return record(6 * seconds, (time) => (band(hiss(), 3 * hertz) + 0.5 * sine(hertz, time)) * decay(time, seconds));
}

function bell(note: string, seconds: number): Samples {
  const hertz = hertzOf(note);
  return record(
    4 * seconds,
    (time) => sine(hertz, time) * decay(time, seconds) + 0.25 * sine(2 * hertz, time) * decay(time, seconds / 3),
  );
}

export const SOUNDS = {
  press: () => withPeak(tick(900, 0.008), 0.25),
  // The catch lets go, and the shutter lands.
  flip: () =>
    arrange(0.45, 0.5, [
      [0, tick(700, 0.008)],
      [0.26, tick(240, 0.025)],
    ]),
  blocked: () =>
    arrange(0.3, 0.4, [
      [0, tick(130, 0.025)],
      [0.09, tick(115, 0.025)],
    ]),
  chord: () =>
    arrange(
      3.4,
      0.4,
      ['A3', 'E4', 'A4', 'C#5'].map((note, at) => [0.55 + 0.09 * at, bell(note, 0.6)]),
    ),
  // A whole number of waves, so that it loops.
  hum: () =>
    silence(1).map(
      (_, at) => 0.04 * sine(HUM_HERTZ, at / SAMPLES_PER_SECOND) + 0.02 * sine(2 * HUM_HERTZ, at / SAMPLES_PER_SECOND),
    ),
  music: () =>
    arrange(
      MELODY.length * SECONDS_A_NOTE,
      0.14,
      MELODY.map((note, at) => [at * SECONDS_A_NOTE, bell(note, 0.9)]),
    ),
} satisfies Record<string, () => Samples>;
