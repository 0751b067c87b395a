import { MAX_ROUND_STEPS } from './kinds.ts';

/** Later than any step of a round. */
export const NOT_DUE = 2 * MAX_ROUND_STEPS;

/**
 * For each stage, a step before which it has nothing to do, so that it can be skipped. It only ever errs toward running
 * a stage, and a new agenda runs them all: so it changes no result and is not saved.
 */
export class Agenda {
  walkOffs = 0;
  slides = 0;
  bursts = 0;
  harm = 0;
  effects = 0;
  pickups = 0;
  reveals = 0;
  /** No foam is lethal after this step. */
  foamUntil = NOT_DUE;

  copyFrom(other: Agenda): void {
    this.walkOffs = other.walkOffs;
    this.slides = other.slides;
    this.bursts = other.bursts;
    this.harm = other.harm;
    this.effects = other.effects;
    this.pickups = other.pickups;
    this.reveals = other.reveals;
    this.foamUntil = other.foamUntil;
  }
}
