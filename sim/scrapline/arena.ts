import { distanceToSquare, mirror, neighbour, NO_TILE, SIZE, squareTiles, TILE_COUNT, xOf, yOf } from './grid.ts';

export const Ground = { Open: 0, Asteroid: 1, Node: 2, Hq: 3 } as const;

export interface EnergyNode {
  readonly tile: number;
  /** Its energy at the start. */
  readonly full: number;
}

/** All that never changes in a match. A half turn leaves it as it is. */
export interface Arena {
  /** A `Ground` for each tile. Only `Open` can be entered. */
  readonly ground: Uint8Array;
  /** By seat: the top left tile of its HQ. */
  readonly hqs: readonly number[];
  /** In reading order. */
  readonly nodes: readonly EnergyNode[];
  /** By seat: the open tiles beside its HQ, those toward the enemy first. */
  readonly docks: readonly (readonly number[])[];
}

/** From seat 0's HQ and any asteroids and nodes. Each gets its twin. */
export function makeArena(hq: number, asteroids: Iterable<number>, nodes: readonly EnergyNode[]): Arena {
  const ground = new Uint8Array(TILE_COUNT);
  const place = (tile: number, kind: number): void => void (ground[tile] = ground[mirror(tile)] = kind);
  for (const tile of asteroids) place(tile, Ground.Asteroid);
  for (const { tile } of nodes) place(tile, Ground.Node);
  for (const tile of squareTiles(hq)) place(tile, Ground.Hq);

  const docks = squareTiles(hq)
    .flatMap((tile) => [0, 1, 2, 3].map((direction) => neighbour(tile, direction)))
    .filter((tile) => tile !== NO_TILE && ground[tile] === Ground.Open && distanceToSquare(tile, hq) === 1)
    .sort((one, other) => xOf(other) + yOf(other) - xOf(one) - yOf(one) || one - other);
  return {
    ground,
    hqs: [hq, mirror(hq + SIZE + 1)],
    nodes: nodes
      .flatMap(({ tile, full }) => [tile, mirror(tile)].map((twin) => ({ tile: twin, full })))
      .sort((one, other) => one.tile - other.tile),
    docks: [docks, docks.map(mirror)],
  };
}
