import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';
import { add, vector } from '../../../../sim/blockbuster/vectors.ts';
import { blendViewpoints, type Viewpoint } from '../../../boards/blockbuster/director.ts';

const FOLLOW_MS = 110;
const SHAKE_MS = 140;
/** Metres of shake, for a newton of impact and at most. */
const SHAKE_A_NEWTON = 0.0004;
const MOST_SHAKE = 0.22;

/** Carries the camera toward where the director wants it, and is jolted by what happens. */
export class Operator {
  private viewpoint: Viewpoint | undefined;
  private shake = 0;
  private clockMs = 0;

  feel({ events }: BlockbusterFrame): void {
    for (const { type, force = 0 } of events) {
      // A cut, since gliding back to the launcher would pass through the new plane.
      if (type === 'roundStart') this.cut();
      const jolt = type === 'towerToppled' ? MOST_SHAKE / 2 : force * SHAKE_A_NEWTON;
      this.shake = Math.min(MOST_SHAKE, Math.max(this.shake, jolt));
    }
  }

  cut(): void {
    this.viewpoint = undefined;
  }

  follow(wanted: Viewpoint, elapsedMs: number, isSteady: boolean): Viewpoint {
    this.clockMs += elapsedMs;
    this.viewpoint = blendViewpoints(this.viewpoint ?? wanted, wanted, 1 - Math.exp(-elapsedMs / FOLLOW_MS));
    this.shake *= isSteady ? 0 : Math.exp(-elapsedMs / SHAKE_MS);
    const jolt = vector(this.shake * Math.sin(this.clockMs / 11), this.shake * Math.sin(this.clockMs / 7), 0);
    return { eye: add(this.viewpoint.eye, jolt), target: add(this.viewpoint.target, jolt) };
  }
}
