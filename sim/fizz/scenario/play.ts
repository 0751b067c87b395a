import { within } from '../../core/errors.ts';
import type { FizzAction } from '../actions.ts';
import { positionOf } from '../frame.ts';
import { Phase } from '../kinds.ts';
import type { FizzState } from '../state.ts';
import { step } from '../step.ts';
import { mismatches, type Mismatch, type ScenarioFrame } from './expect.ts';
import type { Scenario } from './format.ts';
import { parseInputs } from './inputs.ts';
import { setUp } from './position.ts';

export interface ScenarioResult {
  readonly name: string;
  /** Step 0, and each step that was played. */
  readonly frames: readonly ScenarioFrame[];
  readonly failures: readonly Mismatch[];
}

/** `fallbackName` is for a scenario that has none. `onStep` sees the state after each step. */
export function playScenario(
  scenario: Scenario,
  fallbackName: string,
  onStep?: (state: FizzState) => void,
): ScenarioResult {
  const { steps, players, expect } = scenario;
  const name = scenario.name || fallbackName;
  const state = setUp(scenario);
  const lanes = players.map(({ inputs = '' }, seat): FizzAction[] =>
    within(`players[${seat}].inputs`, () => parseInputs(inputs, steps)),
  );

  const frames: ScenarioFrame[] = [{ scenario: name, step: 0, ...positionOf(state.board) }];
  for (let played = 0; played < steps && state.board.phase === Phase.Playing; played++) {
    step(
      state,
      lanes.map((lane) => lane[played] ?? null),
    );
    onStep?.(state);
    frames.push({ scenario: name, step: played + 1, ...positionOf(state.board) });
  }
  const failures = expect.flatMap((one) => mismatches(one, frames[Math.min(one.after, frames.length - 1)]));
  return { name, frames, failures };
}
