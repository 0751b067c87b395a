import type { Fields } from '../core/game.ts';
import { Ground } from './arena.ts';
import { terrainOf } from './frame.ts';
import { DIRECTION_LETTERS, formatTile, xOf, yOf } from './grid.ts';
import { RIG_FIELDS, SIDE_FIELDS, type ScraplineState } from './state.ts';

export function fields({ board }: ScraplineState): Fields {
  const { arena, energy } = board;
  const all: Fields = {
    tick: board.tick,
    ending: board.ending ?? 'none',
    winner: board.winner ?? 'none',
    burnt: board.burnt,
  };
  board.sides.forEach((side, seat) => {
    for (const field of SIDE_FIELDS) all[`sides[${seat}].${field}`] = side[field];
    for (const rig of side.rigs) {
      const { blueprint, paid, tile, facing } = rig;
      const values: Fields = { design: blueprint.design.name, paid, x: xOf(tile), y: yOf(tile) };
      for (const field of RIG_FIELDS) values[field] = field === 'facing' ? DIRECTION_LETTERS[facing] : rig[field];
      for (const [name, value] of Object.entries(values)) all[`rigs[${seat},${rig.id}].${name}`] = value;
    }
  });
  for (const { tile, full } of arena.nodes) {
    all[`nodes[${formatTile(tile)}].energy`] = energy[tile];
    all[`nodes[${formatTile(tile)}].full`] = full;
  }
  for (const tile of board.sources) {
    if (arena.ground[tile] === Ground.Open) all[`scrap[${formatTile(tile)}].energy`] = energy[tile];
  }
  terrainOf(arena).forEach((row, y) => (all[`terrain.row${y}`] = row));
  return all;
}
