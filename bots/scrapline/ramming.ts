// Only a rig that moves can be rammed, so a ram guesses where one will go, and goes there too.
import { Ground } from '../../sim/scrapline/arena.ts';
import { directionFromSide, distance, neighbour, NO_TILE, xOf, yOf } from '../../sim/scrapline/grid.ts';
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

export function tryRam(rig: Rig, situation: Situation, dispatch: Dispatch): boolean {
  const { board, seat } = situation;
  if (rig.strides === 0) return false;
  for (const enemy of board.sides[1 - seat].rigs) {
    if (distance(rig.tile, enemy.tile) !== 2 || enemy.strides === 0 || !isWorthRamming(rig, enemy, situation)) continue;
    const next = guessStep(enemy, situation);
    for (let turn = 0; turn < 4 && next !== NO_TILE; turn++) {
      const direction = directionFromSide(seat, turn);
      if (neighbour(rig.tile, direction) === next && dispatch.charge(rig, direction)) return true;
    }
  }
  return false;
}

/** A full worker heads home, and any other rig that is on the move keeps its way. */
function guessStep(enemy: Rig, situation: Situation): number {
  if (enemy.blueprint.hold > 0 && enemy.room === 0) return wayHome(enemy, situation);
  const { tick, occupants } = situation.board;
  const ahead = neighbour(enemy.tile, enemy.facing);
  return enemy.movedIn === tick && ahead !== NO_TILE && occupants[ahead] === null ? ahead : NO_TILE;
}

/** The first tile of an enemy's straightest way to its HQ. A worker at a source will take it as soon as it is full. */
export function wayHome(enemy: Rig, { board, toEnemyHome, enemyHome }: Situation): number {
  let best = NO_TILE;
  let least = Infinity;
  for (let turn = 0; turn < 4; turn++) {
    const tile = neighbour(enemy.tile, directionFromSide(enemy.seat, turn));
    if (tile === NO_TILE || board.arena.ground[tile] !== Ground.Open || board.occupants[tile] !== null) continue;
    const across = xOf(tile) - xOf(enemyHome);
    const down = yOf(tile) - yOf(enemyHome);
    if (toEnemyHome[tile] >= toEnemyHome[enemy.tile] || across * across + down * down >= least) continue;
    least = across * across + down * down;
    best = tile;
  }
  return best;
}
