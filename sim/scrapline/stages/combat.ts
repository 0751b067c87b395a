import { HEAVY } from '../designs.ts';
import { distance, distanceToSquare, squareTiles } from '../grid.ts';
import { note } from '../happenings.ts';
import { Verb } from '../orders.ts';
import { damageAt } from '../rules.ts';
import type { Board, Rig } from '../state.ts';
import { clearWrecks, hurt } from './damage.ts';

/** Nobody falls until every shot is in, so two rigs can destroy each other. */
export function fireWeapons(board: Board): void {
  let hasKill = false;
  for (const side of board.sides) {
    for (const rig of side.rigs) {
      if (rig.verb !== Verb.Fire) continue;
      if (rig.aim === null) fireAtHq(board, rig);
      else if (fireAtRig(board, rig, rig.aim)) hasKill = true;
    }
  }
  if (hasKill) clearWrecks(board);
}

/** Whether the target is left without hit points. */
function fireAtRig(board: Board, rig: Rig, target: Rig): boolean {
  const range = distance(rig.tile, target.tile);
  // A target that is no longer on the board was crushed a moment ago.
  if (range > rig.blueprint.reach || board.occupants[target.tile] !== target) {
    note(board, 'whiff', rig, target.tile, 0, target);
    return false;
  }
  const damage = damageAt(rig.blueprint, target.blueprint.chassis, range);
  hurt(board, target, damage);
  note(board, 'shot', rig, target.tile, damage, target);
  return target.hitPoints <= 0;
}

function fireAtHq(board: Board, rig: Rig): void {
  const enemy = 1 - rig.seat;
  const hq = board.arena.hqs[enemy];
  const range = distanceToSquare(rig.tile, hq);
  const nearest = squareTiles(hq).find((tile) => distance(rig.tile, tile) === range);
  if (range > rig.blueprint.reach) return note(board, 'whiff', rig, nearest);
  const damage = damageAt(rig.blueprint, HEAVY, range);
  board.sides[enemy].hqDamage += Math.min(damage, board.hqHitPoints(enemy));
  note(board, 'hqHit', rig, nearest, damage);
}
