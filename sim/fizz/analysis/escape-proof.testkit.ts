import { Button } from '../actions.ts';
import { parseKnobs } from '../config.ts';
import { parseScenario } from '../scenario/format.ts';
import { setUp } from '../scenario/position.ts';
import { copyState } from '../state.ts';
import { step } from '../step.ts';

/** Rows that are short, or missing, are filled with solids. */
export function settingOf(rows, knobs = {}) {
  const grid = Array.from({ length: 13 }, (_, y) => (rows[y] ?? '').padEnd(11, '#'));
  const map = { name: 'drill', pack: 'diner', dropWeights: [1, 0, 0, 0, 0], grid };
  return { map, knobs: parseKnobs(knobs, map) };
}

/** A dead end at (1,1), whose lane has its only side exit `along` tiles away. */
export const laneWithExit = (along) => ['', '#.........', `#${'#'.repeat(along)}.`];

/**
 * Whether any inputs at all let the player live through their can, which is dropped for real. It tries every input in
 * every step on whole states, and shares nothing with the proof but the rules.
 */
export function canSurvive({ map, knobs }, { tile, range, speedState, effectSteps }, fuseSteps) {
  // The step of the drop uses up one step of the effect.
  const effect = speedState === 'normal' ? {} : { [speedState]: effectSteps + 1 };
  const start = setUp(
    parseScenario({
      grid: map.grid.map((row) => row.replace(/[1-4SH]/g, '.')),
      knobs: { ...knobs, fuseSteps, startRange: range },
      players: [{ at: tile, ...effect }],
      steps: 0,
    }),
  );
  step(start, [Button.Drop]);
  let states = [start].filter(isAlive);
  const scratch = copyState(start);
  for (let played = 0; played < fuseSteps; played++) {
    const next = new Map();
    for (const state of states) {
      for (const action of [Button.Wait, Button.Up, Button.Down, Button.Left, Button.Right]) {
        step(copyState(state, scratch), [action]);
        const { x, y, tile: at } = scratch.board.chuggers[0];
        const key = `${x} ${y} ${at} ${scratch.board.cans[0].walkers}`;
        if (isAlive(scratch) && !next.has(key)) next.set(key, copyState(scratch));
      }
    }
    states = [...next.values()];
  }
  return states.length > 0;
}

const isAlive = (state) => state.board.chuggers[0].alive;
