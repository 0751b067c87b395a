import type { Reel } from '../../match/playback.ts';

/** Of the GIF's own time, not counting its rests. */
export const MAX_GIF_SECONDS = 30;
const SECONDS_BEFORE = 4;
const SECONDS_AFTER = 2;

/** Steps of a replay, both ends shown, and the speed at which they play. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly speed: number;
}

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** Mostly what led up to `step`, since people pause just after the thing that they want to show. */
export function stretchAround({ steps, stepsPerSecond }: Reel, step: number): Stretch {
  const length = Math.min(steps, Math.round((SECONDS_BEFORE + SECONDS_AFTER) * stepsPerSecond));
  const from = clamp(Math.round(step - SECONDS_BEFORE * stepsPerSecond), 0, steps - length);
  return { from, to: from + length, speed: 1 };
}

/** Moves one end. The other follows where it must, so that a stretch is never backwards or over the limit. */
export function moveEnd(reel: Reel, stretch: Stretch, end: 'from' | 'to', step: number): Stretch {
  if (!Number.isFinite(step)) return stretch;
  const longest = Math.floor(MAX_GIF_SECONDS * reel.stepsPerSecond * stretch.speed);
  const moved = clamp(Math.round(step), 0, reel.steps);
  return end === 'from'
    ? { ...stretch, from: moved, to: clamp(stretch.to, moved, moved + longest) }
    : { ...stretch, from: clamp(stretch.from, moved - longest, moved), to: moved };
}

/** A slower GIF holds fewer steps, and it is the start that gives way. */
export function withSpeed(reel: Reel, stretch: Stretch, speed: number): Stretch {
  return moveEnd(reel, { ...stretch, speed }, 'to', stretch.to);
}
