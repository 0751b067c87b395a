import { NO_TILE } from '../grid.ts';
import { note } from '../happenings.ts';
import type { Board, Rig } from '../state.ts';

export function hurt(board: Board, rig: Rig, damage: number): void {
  if (damage === 0) return;
  rig.hitPoints -= damage;
  rig.repairableFrom = board.tick + board.rules.knobs.repairLockout;
}

/** Every rig without hit points becomes scrap where it stands. */
export function clearWrecks(board: Board): void {
  for (const side of board.sides) {
    const wrecks = side.rigs.filter(({ hitPoints }) => hitPoints <= 0);
    if (wrecks.length > 0) side.rigs = side.rigs.filter(({ hitPoints }) => hitPoints > 0);
    for (const rig of wrecks) {
      const salvage = Math.round(rig.paid * board.rules.knobs.salvageRate);
      if (board.occupants[rig.tile] === rig) board.occupants[rig.tile] = null;
      board.addEnergy(rig.tile, salvage + rig.cargo);
      board.burnt += rig.paid - salvage;
      note(board, 'wreck', rig, NO_TILE, salvage + rig.cargo);
    }
  }
}
