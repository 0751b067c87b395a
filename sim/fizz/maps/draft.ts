// A map while it is being edited: always 11×13 glyphs, but free to break any other rule.
import { HEIGHT, WIDTH, columnOf, rowOf } from '../grid.ts';
import { TILES, isInterior } from './layout.ts';
import { FLOOR_GLYPH, SOLID_GLYPHS, SPAWN_GLYPH, gridOf, tilesWith, type FizzMap } from './map.ts';
import { SHIPPED_MAPS } from './shipped.generated.ts';
import { imagesOf, type Symmetry } from './symmetry.ts';

export interface MapDraft {
  /** The name, the tags and the five weights are as typed, so they may be at fault. */
  readonly name: string;
  readonly tags: string;
  readonly dropWeights: readonly string[];
  readonly pack: string;
  readonly players: number;
  readonly symmetry: Symmetry;
  readonly grid: readonly string[];
  /** The text of the file that it was opened from, or empty. */
  readonly original: string;
}

const STRONGEST_FIRST: readonly Symmetry[] = ['mirror_both', 'rot180', 'mirror_x', 'mirror_y'];

/** A border and four corner spawns. */
export function blankDraft(hasPillars = false): MapDraft {
  const glyphAt = (tile: number): string => {
    const [x, y] = [columnOf(tile), rowOf(tile)];
    if (!isInterior(tile) || (hasPillars && x % 2 === 0 && y % 2 === 0)) return SOLID_GLYPHS[0];
    return (x === 1 || x === WIDTH - 2) && (y === 1 || y === HEIGHT - 2) ? SPAWN_GLYPH : FLOOR_GLYPH;
  };
  return { ...draftOf({ ...SHIPPED_MAPS[0], grid: gridOf(TILES.map(glyphAt)) }), name: 'my_map' };
}

/** Under a name of its own, since no map may take a shipped one's. */
export function draftOf({ name, pack, dropWeights, grid }: FizzMap): MapDraft {
  return {
    name: `my_${name}`,
    tags: '',
    dropWeights: dropWeights.map(String),
    pack: pack ?? '',
    players: tilesWith(grid, SPAWN_GLYPH).length,
    symmetry: symmetryOf(grid),
    grid,
    original: '',
  };
}

export function symmetryOf(grid: readonly string[]): Symmetry {
  return STRONGEST_FIRST.find((symmetry) => mirrored(grid, symmetry).join() === grid.join()) ?? 'none';
}

/** Gives every tile the glyph of the first of its images, so the top and the left win. */
export function mirrored(grid: readonly string[], symmetry: Symmetry): string[] {
  const glyphs = grid.join('');
  return gridOf(TILES.map((tile) => glyphs[Math.min(tile, ...imagesOf(tile, symmetry))]));
}

/** The tiles that painting `glyph` on `tile` sets. The border takes only solids. */
export function brushAt(tile: number, glyph: string, symmetry: Symmetry): number[] {
  return isInterior(tile) || SOLID_GLYPHS.includes(glyph) ? [...new Set([tile, ...imagesOf(tile, symmetry)])] : [];
}

/** The same draft if nothing changes. A stroke that places every player's spawn moves them there. */
export function painted(draft: MapDraft, tile: number, glyph: string): MapDraft {
  const brush = brushAt(tile, glyph, draft.symmetry);
  const movesSpawns = glyph === SPAWN_GLYPH && brush.length === draft.players;
  const before = draft.grid.join('');
  const glyphs = [...(movesSpawns ? before.replaceAll(SPAWN_GLYPH, FLOOR_GLYPH) : before)];
  for (const at of brush) glyphs[at] = glyph;
  return glyphs.join('') === before ? draft : { ...draft, grid: gridOf(glyphs) };
}
