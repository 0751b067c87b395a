export interface Tiling {
  readonly tileWidth: number;
  readonly rows: number;
  /** A tile's left edge, and its row. */
  place(index: number): [x: number, row: number];
}

export const TILE_GAP = 16;

/** Small charts in rows, each at least `least` wide, with the rows about equally full. */
export function tile(count: number, width: number, least: number, most: number): Tiling {
  const fitting = Math.max(1, Math.floor((width + TILE_GAP) / (least + TILE_GAP)));
  const rows = Math.ceil(count / fitting);
  const columns = Math.ceil(count / rows);
  const tileWidth = Math.min(most, (width - (columns - 1) * TILE_GAP) / columns);
  return {
    tileWidth,
    rows,
    place: (index) => [(index % columns) * (tileWidth + TILE_GAP), Math.floor(index / columns)],
  };
}
