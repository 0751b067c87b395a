import type { Danger } from '../../core/analyst.ts';
import { TILE_COUNT, pointOf } from '../grid.ts';
import { Phase, Terrain } from '../kinds.ts';
import { copyState, type FizzState } from '../state.ts';
import { step } from '../step.ts';

/** Hazards and the ring come to every tile in the end, so they count only this far ahead. */
const AHEAD_STEPS = 60;

/** Plays on with nobody pressing anything, and notes when each tile first turns lethal. */
export function dangers(state: FizzState): Danger[] {
  if (state.board.phase !== Phase.Playing) return [];
  const future = copyState(state);
  const { board, rules } = future;
  const found = new Map<number, Danger>();
  for (let steps = 1; (steps <= AHEAD_STEPS || board.canCount > 0) && board.step < rules.roundSteps; steps++) {
    // An idle player's death would end the round and hide the rest.
    board.phase = Phase.Playing;
    step(future, []);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const terrain = board.terrainAt(tile);
      const isClosed = terrain === Terrain.Closed && !state.board.isWall(tile);
      const isHazard = terrain === Terrain.Hazard && rules.isHazardActive(board.step);
      const isFoam = terrain !== Terrain.Closed && board.foamUntil(tile) >= board.step;
      if ((isClosed || isHazard || isFoam) && !found.has(tile)) found.set(tile, { at: pointOf(tile), steps });
    }
  }
  return [...found.values()];
}
