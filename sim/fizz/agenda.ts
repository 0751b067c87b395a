import { MAX_ROUND_STEPS } from './kinds.ts';

/** Later than any step of a round. */
export const NOT_DUE = 2 * MAX_ROUND_STEPS;

/**
 * Which stages may have work to do, so that the others can be skipped. It only ever errs toward running a stage, and a
 * new agenda runs them all: so it changes no result and is not saved.
 */
export class Agenda {
  hasWalkOffs = true;
  hasSlides = true;
  hasEffects = true;
  /** Whether a player may be standing on a pickup. */
  hasFinds = true;
  /** No can bursts before this step. */
  burstStep = 0;
  /** No drop is revealed before this step. */
  revealStep = 0;
  /** No foam is lethal after this step. */
  foamUntil = NOT_DUE;

  copyFrom(other: Agenda): void {
    this.hasWalkOffs = other.hasWalkOffs;
    this.hasSlides = other.hasSlides;
    this.hasEffects = other.hasEffects;
    this.hasFinds = other.hasFinds;
    this.burstStep = other.burstStep;
    this.revealStep = other.revealStep;
    this.foamUntil = other.foamUntil;
  }
}
