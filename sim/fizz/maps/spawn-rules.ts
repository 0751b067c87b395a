// Rules 8 to 13: whether every player gets a fair start. Rule 11 only permits a spawn anywhere, so it has no check.
import { formatTile, pointOf, tilesApart } from '../grid.ts';
import { countOf, type Finding } from './finding.ts';
import type { Entry } from './header.ts';
import { isInterior, neighboursOf, regionOf, TILES, type Layout } from './layout.ts';
import { FLOOR_GLYPH, SPAWN_GLYPH } from './map.ts';

const MIN_FREE_NEIGHBOURS = 2;
const MIN_SPAWN_DISTANCE = 6;
const MAX_OPENING_BLOCKS = 2;

export function checkSpawns(layout: Layout, players: Entry<number>): Finding[] {
  const spawns = layout.tilesWith(SPAWN_GLYPH);
  return [
    ...checkCount(spawns, players),
    ...spawns.flatMap((spawn) => checkRoom(layout, spawn)),
    ...checkDistances(layout, spawns),
    ...checkReach(layout, spawns),
    ...spawns.flatMap((spawn) => checkWayOut(layout, spawn)),
  ];
}

function checkCount(spawns: readonly number[], { value: players, line }: Entry<number>): Finding[] {
  if (spawns.length === players) return [];
  const change = `${spawns.length < players ? 'Add' : 'Remove'} ${Math.abs(players - spawns.length)} "${SPAWN_GLYPH}"`;
  const message = `"players" is ${players} and the grid has ${countOf(spawns.length, 'spawn')}. ${change}, or change "players".`;
  return [{ rule: '8', line, message, tiles: spawns.map(pointOf) }];
}

function checkRoom(layout: Layout, spawn: number): Finding[] {
  const isEmpty = (tile: number): boolean => layout.glyphAt(tile) === FLOOR_GLYPH;
  const isFree = (tile: number): boolean => isEmpty(tile) && neighboursOf(tile).some(isEmpty);
  const freeCount = neighboursOf(spawn).filter(isFree).length;
  if (freeCount >= MIN_FREE_NEIGHBOURS) return [];

  // Each remedy lists the tiles to clear for one more neighbour to be free.
  const canClear = (tile: number): boolean => isInterior(tile) && layout.glyphAt(tile) !== SPAWN_GLYPH;
  const remedies = neighboursOf(spawn)
    .filter((tile) => canClear(tile) && !isFree(tile))
    .flatMap((tile) => {
      const beyond = neighboursOf(tile).filter(canClear);
      const next = beyond.find(isEmpty) ?? beyond.find((other) => !layout.isSolid(other)) ?? beyond.at(0);
      return next === undefined ? [] : [[tile, next].filter((other) => !isEmpty(other))];
    })
    .sort((a, b) => a.length - b.length);

  const missing = MIN_FREE_NEIGHBOURS - freeCount;
  const toClear = remedies.length < missing ? [] : [...new Set(remedies.slice(0, missing).flat())];
  const wayOut = toClear.length === 0 ? 'Move the spawn.' : `Clear ${toClear.map(formatTile).join(' and ')}.`;
  const cause = `the spawn at ${formatTile(spawn)} has ${freeCount === 0 ? 'no' : 'one'} free neighbour and needs two`;
  return [layout.finding('9', `${cause}, each a "." with another "." beside it. ${wayOut}`, [spawn, ...toClear])];
}

function checkDistances(layout: Layout, spawns: readonly number[]): Finding[] {
  return spawns.flatMap((spawn, index) =>
    spawns
      .slice(0, index)
      .filter((earlier) => tilesApart(earlier, spawn) < MIN_SPAWN_DISTANCE)
      .map((earlier) => {
        const distance = countOf(tilesApart(earlier, spawn), 'tile');
        const cause = `the spawn at ${formatTile(spawn)} is ${distance} from the one at ${formatTile(earlier)}`;
        return layout.finding('10', `${cause}. Move them at least ${MIN_SPAWN_DISTANCE} apart.`, [spawn, earlier]);
      }),
  );
}

function checkReach(layout: Layout, spawns: readonly number[]): Finding[] {
  const isOpen = (tile: number): boolean => !layout.isSolid(tile);
  const regions: number[][] = [];
  for (const tile of TILES.filter(isOpen)) {
    if (!regions.some((region) => region.includes(tile))) regions.push(regionOf(tile, isOpen));
  }

  // The largest region with a spawn is taken for the arena, so that the findings point at what is cut off from it.
  const spawnIn = (region: readonly number[]): number | undefined => spawns.find((spawn) => region.includes(spawn));
  const home = regions
    .sort((a, b) => b.length - a.length)
    .map(spawnIn)
    .find((spawn) => spawn !== undefined);
  if (home === undefined) return [];

  return regions
    .filter((region) => !region.includes(home))
    .map((region) => {
      const place =
        formatTile(region[0]) + (region.length > 1 ? ` and ${countOf(region.length - 1, 'more tile')}` : '');
      const cause = `solids cut ${place} off from the spawn at ${formatTile(home)}`;
      return layout.finding('12', `${cause}. Open a way in, or fill the pocket with "#".`, region);
    });
}

function checkWayOut(layout: Layout, spawn: number): Finding[] {
  const pocket = regionOf(spawn, (tile) => layout.isWalkable(tile));
  if (pocket.some((tile) => tile !== spawn && layout.glyphAt(tile) === SPAWN_GLYPH)) return [];

  // Until it meets new floor, each widening of the pocket goes one block deeper.
  let reached = pocket;
  for (let blocks = 0; blocks <= MAX_OPENING_BLOCKS; blocks++) {
    reached = [...new Set([...reached, ...reached.flatMap(neighboursOf)])].filter((tile) => !layout.isSolid(tile));
  }
  if (reached.some((tile) => layout.isWalkable(tile) && !pocket.includes(tile))) return [];

  const cause = `the spawn at ${formatTile(spawn)} reaches no new floor by breaking ${MAX_OPENING_BLOCKS} blocks`;
  const tiles = [spawn, ...pocket.filter((tile) => tile !== spawn)];
  return [layout.finding('13', `${cause}. Clear a tile that lies one or two blocks beyond its pocket.`, tiles)];
}
