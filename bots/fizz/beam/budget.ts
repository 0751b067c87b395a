import type { FizzAction } from '../../../sim/fizz/actions.ts';
import { fizzModel } from '../../../sim/fizz/model.ts';
import type { FizzState } from '../../../sim/fizz/state.ts';

/** For how many played steps an unspent allowance is kept. */
const SAVED_ALLOWANCES = 6;

/** The steps that the search may still simulate. All of them go through here, so none goes uncounted. */
export class Budget {
  stepsLeft = 0;

  constructor(private readonly allowanceSteps: number) {}

  /** Call once for each step that is played. */
  earn(): void {
    this.stepsLeft = Math.min(this.stepsLeft + this.allowanceSteps, SAVED_ALLOWANCES * this.allowanceSteps);
  }

  step(state: FizzState, inputs: readonly FizzAction[]): void {
    this.stepsLeft--;
    fizzModel.step(state, inputs);
  }
}
