const WINDOW_MS = 1200;
/** Slower than this is under 40 pictures a second. */
const SLOW_MS = 25;
/** A longer gap is a hidden tab or a new city, and says nothing of the device. */
const LONGEST_MS = 500;
const LEAST_RATIO = 0.75;
const MOST_RATIO = 2;

/** Canvas pixels to a CSS pixel. It steps down on a device that cannot keep up, and never back, so it cannot flicker. */
export class Sharpness {
  ratio: number;
  private spentMs = 0;
  private pictures = 0;

  constructor(deviceRatio: number) {
    this.ratio = Math.min(MOST_RATIO, deviceRatio);
  }

  count(elapsedMs: number): void {
    if (elapsedMs > LONGEST_MS) return;
    this.spentMs += elapsedMs;
    this.pictures++;
    if (this.spentMs < WINDOW_MS) return;
    if (this.spentMs / this.pictures > SLOW_MS)
      this.ratio = Math.max(Math.min(LEAST_RATIO, this.ratio), 0.8 * this.ratio);
    [this.spentMs, this.pictures] = [0, 0];
  }
}
