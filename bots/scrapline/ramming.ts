import { Ground } from '../../sim/scrapline/arena.ts';
import { directionFromSide, distance, neighbour, NO_TILE } from '../../sim/scrapline/grid.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import type { Situation } from './situation.ts';

/** Whether the rig would crush the enemy and live, or lose less than the enemy does. */
export function isWorthRamming(rig: Rig, enemy: Rig, { board }: Situation): boolean {
  const lead = rig.blueprint.chassis - enemy.blueprint.chassis;
  if (lead > 0 && rig.hitPoints > board.rules.knobs.collisionDamage) return true;
  const isFatal = lead >= 0 || enemy.hitPoints <= board.rules.knobs.collisionDamage;
  return isFatal && rig.paid < enemy.paid + enemy.cargo;
}

/** Only a rig that moves can be rammed, so this guesses where one will go, and goes there too. */
export function tryRam(rig: Rig, situation: Situation, dispatch: Dispatch): boolean {
  const { board, seat } = situation;
  if (rig.strides === 0) return false;
  for (const enemy of board.sides[1 - seat].rigs) {
    if (distance(rig.tile, enemy.tile) > 2 || enemy.strides === 0 || !isWorthRamming(rig, enemy, situation)) continue;
    const next = guessStep(enemy, situation);
    for (let turn = 0; turn < 4 && next !== NO_TILE; turn++) {
      const direction = directionFromSide(seat, turn);
      const tile = neighbour(rig.tile, direction);
      if ((tile === next || (tile === enemy.tile && next === rig.tile)) && dispatch.charge(rig, direction)) return true;
    }
  }
  return false;
}

/** A loaded or frightened worker heads home, and any other rig that is on the move keeps its way. */
function guessStep(enemy: Rig, { board, seat, toEnemyHome }: Situation): number {
  const isOpen = (tile: number): boolean => tile !== NO_TILE && board.arena.ground[tile] === Ground.Open;
  const ahead = neighbour(enemy.tile, enemy.facing);
  if (enemy.blueprint.hold === 0 || enemy.room > 0) return enemy.movedIn >= board.tick - 1 && isOpen(ahead) ? ahead : NO_TILE;
  const steps = [ahead, ...[0, 1, 2, 3].map((turn) => neighbour(enemy.tile, directionFromSide(seat, turn)))];
  return steps.find((tile) => isOpen(tile) && toEnemyHome[tile] < toEnemyHome[enemy.tile]) ?? NO_TILE;
}
