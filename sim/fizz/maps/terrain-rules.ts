// Rules 6, 7 and 14 to 20: the solids, the blocks and the shape they make.
import { quote } from '../../core/errors.ts';
import { unknownName } from '../../core/names.ts';
import { Direction, formatTile, HEIGHT, neighbour, rowOf, WIDTH } from '../grid.ts';
import { countOf, type Finding } from './finding.ts';
import type { Entry } from './header.ts';
import { isInterior, TILES, type Layout } from './layout.ts';
import { BLOCK_GLYPHS, SOLID_GLYPHS, type Pack } from './map.ts';
import { imagesOf, SYMMETRIES, type Symmetry } from './symmetry.ts';

/** In the order of the looks that they pin. */
const PINNED_GLYPHS = SOLID_GLYPHS.slice(1);

const INTERIOR_TILES = (WIDTH - 2) * (HEIGHT - 2);
const MIN_BLOCK_PERCENT = 20;
const PINNED_PERCENT_LIMIT = 20;
const SOLID_PERCENT_LIMIT = 35;
const MAX_SAFE_CORRIDOR = 3;
const MAX_CORRIDOR = 6;
const PLAYERS_NEEDING_SYMMETRY = 4;

interface Declared {
  readonly pack: Entry<string>;
  readonly players: number;
  readonly symmetry: Symmetry;
}

export function checkTerrain(layout: Layout, declared: Declared, packs: readonly Pack[]): Finding[] {
  return [
    ...checkLooks(layout, declared.pack, packs),
    ...checkBorder(layout),
    ...checkBlockShare(layout),
    ...checkDeclaredSymmetry(layout, declared.symmetry),
    ...checkCorridors(layout),
    ...checkFairness(layout, declared.players),
    ...checkPinnedShare(layout),
    ...checkSolidShare(layout),
  ];
}

function checkLooks(layout: Layout, { value: id, line }: Entry<string>, packs: readonly Pack[]): Finding[] {
  const ids = packs.map((pack) => pack.id);
  if (!ids.includes(id)) return [{ rule: '6', line, message: unknownName('pack', id, ids).message }];

  const { solidVariants } = packs[ids.indexOf(id)];
  return [...PINNED_GLYPHS].flatMap((glyph, look) => {
    const tiles = layout.tilesWith(glyph);
    if (look < solidVariants || tiles.length === 0) return [];
    const cause = `"${glyph}" at ${formatTile(tiles[0])} pins look ${look + 1}, and ${quote(id)} has ${solidVariants}`;
    return [layout.finding('6', `${cause}. Write "#" instead.`, tiles)];
  });
}

function checkBorder(layout: Layout): Finding[] {
  const gaps = TILES.filter((tile) => !isInterior(tile) && !layout.isSolid(tile));
  return [...new Set(gaps.map(rowOf))].map((row) => {
    const tiles = gaps.filter((tile) => rowOf(tile) === row);
    return layout.finding('7', `the border is open at ${tiles.map(formatTile).join(', ')}. Write "#" there.`, tiles);
  });
}

/** The fewest of `total` that make up at least `percent` of it. */
function shareOf(percent: number, total: number): number {
  return Math.ceil((percent * total) / 100);
}

function checkBlockShare(layout: Layout): Finding[] {
  const blocks = layout.tilesWith(BLOCK_GLYPHS).filter(isInterior).length;
  const least = shareOf(MIN_BLOCK_PERCENT, INTERIOR_TILES);
  if (blocks >= least) return [];
  const cause = `the grid has ${countOf(blocks, 'block')} and needs ${least}, ${MIN_BLOCK_PERCENT}% of the interior`;
  return [layout.finding('14', `${cause}. Add ${least - blocks}.`)];
}

function unlikeImages(layout: Layout, tile: number, symmetry: Symmetry): number[] {
  return imagesOf(tile, symmetry).filter((image) => layout.glyphAt(image) !== layout.glyphAt(tile));
}

function tilesBreaking(layout: Layout, symmetry: Symmetry): number[] {
  return TILES.filter((tile) => unlikeImages(layout, tile, symmetry).length > 0);
}

function checkDeclaredSymmetry(layout: Layout, symmetry: Symmetry): Finding[] {
  // The tile that disagrees with most of its images is the likely slip, so it comes first.
  const oddness = (tile: number): number => unlikeImages(layout, tile, symmetry).length;
  const tiles = tilesBreaking(layout, symmetry).sort((a, b) => oddness(b) - oddness(a));
  if (tiles.length === 0) return [];
  const describe = (tile: number): string => `${formatTile(tile)} is "${layout.glyphAt(tile)}"`;
  const cause = `${describe(tiles[0])} and its image ${describe(unlikeImages(layout, tiles[0], symmetry)[0])}`;
  return [layout.finding('15', `the grid is not ${symmetry}: ${cause}. Make them alike, or change "symmetry".`, tiles)];
}

/** The straight runs of open tiles with a solid on both sides. Blocks count as open, since they will be. */
function corridorsOf(layout: Layout): number[][] {
  const { Up, Down, Left, Right } = Direction;
  const axes = [
    { back: Left, ahead: Right, sides: [Up, Down] },
    { back: Up, ahead: Down, sides: [Left, Right] },
  ];
  return axes.flatMap(({ back, ahead, sides }) => {
    const isWalled = (tile: number): boolean =>
      !layout.isSolid(tile) && sides.every((side) => layout.isSolid(neighbour(tile, side)));
    const runFrom = (tile: number): number[] => (isWalled(tile) ? [tile, ...runFrom(neighbour(tile, ahead))] : []);
    return TILES.filter((tile) => isWalled(tile) && !isWalled(neighbour(tile, back))).map(runFrom);
  });
}

function checkCorridors(layout: Layout): Finding[] {
  const corridors = corridorsOf(layout);
  // The longest corridor decides between the error and the warning.
  const isDeadly = corridors.some((tiles) => tiles.length > MAX_CORRIDOR);
  const limit = isDeadly ? MAX_CORRIDOR : MAX_SAFE_CORRIDOR;
  const why = isDeadly ? `the limit is ${MAX_CORRIDOR}` : `past ${MAX_SAFE_CORRIDOR} a slowed player may not get out`;
  return corridors
    .filter((tiles) => tiles.length > limit)
    .map((tiles) => {
      const ends = `${formatTile(tiles[0])} to ${formatTile(tiles[tiles.length - 1])}`;
      const cause = `the corridor from ${ends} runs ${tiles.length} tiles with no side exit, and ${why}`;
      return layout.finding(isDeadly ? '16' : '17', `${cause}. Open one of its walls.`, tiles);
    });
}

function checkFairness(layout: Layout, players: number): Finding[] {
  const holds = (symmetry: Symmetry): boolean => symmetry !== 'none' && tilesBreaking(layout, symmetry).length === 0;
  if (players !== PLAYERS_NEEDING_SYMMETRY || SYMMETRIES.some(holds)) return [];
  const cause = `this ${players}-player grid has no symmetry, so some seats may start better than others`;
  return [layout.finding('18', `${cause}. Mirror it if it is meant for fair play.`)];
}

function checkPinnedShare(layout: Layout): Finding[] {
  const [pinned, solids] = [layout.tilesWith(PINNED_GLYPHS), layout.tilesWith(SOLID_GLYPHS)];
  if (pinned.length === 0 || pinned.length < shareOf(PINNED_PERCENT_LIMIT, solids.length)) return [];
  const cause = `${pinned.length} of the ${solids.length} solids have a pinned look, ${PINNED_PERCENT_LIMIT}% or more`;
  return [layout.finding('19', `${cause}. Write "#" for all but the landmarks.`, pinned)];
}

function checkSolidShare(layout: Layout): Finding[] {
  const solids = layout.tilesWith(SOLID_GLYPHS).filter(isInterior);
  const most = shareOf(SOLID_PERCENT_LIMIT, INTERIOR_TILES) - 1;
  if (solids.length <= most) return [];
  const cause = `${solids.length} of the ${INTERIOR_TILES} interior tiles are solid, ${SOLID_PERCENT_LIMIT}% or more`;
  return [layout.finding('20', `${cause}. Open at least ${solids.length - most}.`, solids)];
}
