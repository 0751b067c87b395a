import type { FizzConfig } from '../../../sim/fizz/config.ts';
import type { FizzFrame } from '../../../sim/fizz/frame-types.ts';
import type { Point } from '../../../sim/fizz/grid.ts';
import type { Area, Thing } from '../core/board.ts';

/** The rules put a tile's centre on whole numbers, and the board puts its corner there. */
export function areaAt([x, y]: Point, side = 1): Area {
  return { x: x + (1 - side) / 2, y: y + (1 - side) / 2, width: side, height: side };
}

export function things({ knobs }: FizzConfig, frame: FizzFrame): Thing[] {
  const players = frame.players.map(({ x, y, alive }, seat): Thing => ({
    field: `players[${seat}]`,
    label: `Seat ${seat}`,
    group: 'Players',
    seat,
    area: areaAt([x, y], knobs.boxSize),
    collides: alive ? 'moving' : undefined,
  }));
  // A sliding can is drawn between two tiles, but it only ever blocks the one that it is on.
  const cans = frame.detail.cans.map(({ id, at }): Thing => ({
    field: `cans[${id}]`,
    label: `Can ${id}`,
    group: 'Cans',
    area: areaAt(at),
    collides: 'moving',
  }));
  const tiles = frame.grid.flatMap((row, y) =>
    [...row].map((glyph, x): Thing => ({
      field: `tiles[${x},${y}]`,
      label: `Tile (${x},${y})`,
      group: 'Tiles',
      area: areaAt([x, y]),
      collides: glyph === '.' ? undefined : 'fixed',
    })),
  );
  const living = players.filter(({ collides }) => collides !== undefined);
  return [...living, ...cans, ...players.filter((player) => !living.includes(player)), ...tiles];
}
