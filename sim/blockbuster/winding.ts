import { stepsOf } from './room.ts';

/** What a release of the key buys. */
export interface Throw {
  readonly winds: number;
  readonly isOverwound: boolean;
  /** The spring slipped. */
  readonly isDud: boolean;
  /** Metres a second. */
  readonly speed: number;
  readonly fuelSeconds: number;
}

export const MOST_WINDS = 3;
export const STEPS_A_WIND = stepsOf(0.55);
/** The last wind has a window of its own before the red zone opens. */
export const RED_FROM_STEPS = (MOST_WINDS + 1) * STEPS_A_WIND;
export const RED_UNTIL_STEPS = RED_FROM_STEPS + stepsOf(0.7);

export function throwAfter(heldSteps: number): Throw {
  const isDud = heldSteps > RED_UNTIL_STEPS;
  if (!isDud && heldSteps >= RED_FROM_STEPS) {
    return { winds: MOST_WINDS, isOverwound: true, isDud, speed: 16, fuelSeconds: 5 };
  }
  const winds = isDud ? 0 : Math.floor(heldSteps / STEPS_A_WIND);
  return { winds, isOverwound: false, isDud, speed: 6 + 3 * winds, fuelSeconds: winds };
}
