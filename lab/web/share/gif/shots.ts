import type { Reel } from '../../match/playback.ts';
import type { Stretch } from './stretch.ts';

const MIN_FRAMES_PER_SECOND = 12;
const MAX_FRAMES_PER_SECOND = 30;
/** A GIF counts time in hundredths of a second. */
const TICK_MS = 10;
/** Browsers show a frame with a shorter delay for a tenth of a second. */
const MIN_DELAY_MS = 20;
/** On the end of a round, whose result shows for a single step, and before the loop starts again. */
export const REST_MS = 1000;

/** One frame of a GIF. */
export interface Shot {
  /** In steps. Slow motion has shots between two steps. */
  readonly position: number;
  /** A whole number of hundredths of a second. */
  readonly delayMs: number;
}

export function planShots(reel: Reel, { from, to, speed }: Stretch): Shot[] {
  const stepsPerSecond = reel.stepsPerSecond * speed;
  const stride = strideAt(stepsPerSecond);
  const rests = new Set([...reel.roundEnds.filter((step) => step > from && step < to), to]);
  const regular = Array.from({ length: Math.ceil((to - from) / stride) }, (_, index) => from + index * stride);
  const positions = [...new Set([...regular, ...rests])].sort((a, b) => a - b);

  // Each shot ends on the tick nearest its true end. Rounding each delay alone would play 15 frames a second 5% slow.
  let trueMs = 0;
  let shownMs = 0;
  return positions.map((position, index) => {
    const steps = (positions[index + 1] ?? position) - position;
    trueMs += (1000 * steps) / stepsPerSecond + (rests.has(position) ? REST_MS : 0);
    const delayMs = Math.max(MIN_DELAY_MS, Math.round((trueMs - shownMs) / TICK_MS) * TICK_MS);
    shownMs += delayMs;
    return { position, delayMs };
  });
}

/** Steps from one shot to the next: a power of two, so that motion is even and true frames are among the shots. */
function strideAt(stepsPerSecond: number): number {
  let stride = 1;
  while (stepsPerSecond / stride > MAX_FRAMES_PER_SECOND) stride *= 2;
  while (stepsPerSecond / stride < MIN_FRAMES_PER_SECOND) stride /= 2;
  return stride;
}

export function durationMs(shots: readonly Shot[]): number {
  return shots.reduce((sum, { delayMs }) => sum + delayMs, 0);
}

/** The shot on show `timeMs` after the loop began. */
export function shotAt(shots: readonly Shot[], timeMs: number): Shot {
  let leftMs = timeMs % durationMs(shots);
  return shots.find(({ delayMs }) => (leftMs -= delayMs) < 0) ?? shots[0];
}
