// A board uses a rule if it would be another puzzle without it. Merely showing the part does not count.
import type { BoardData, TileMap } from './board.ts';
import { positionOf } from './position.ts';
import { countBits, puzzleOf, type Puzzle } from './puzzle.ts';
import { shortestOf } from './solver.ts';
import { formatTile, parseTile, type Tile } from './tiles.ts';

export const RULES = ['cover', 'splitter', 'diode', 'bridge', 'relay', 'feeds'] as const;
export type Rule = (typeof RULES)[number];

/** The puzzle with each tile changed, or taken away for null. */
function retiled({ data }: Puzzle, change: (tile: Tile) => Tile | null): Puzzle {
  const map = (tiles: TileMap): TileMap =>
    Object.fromEntries(
      Object.entries(tiles).flatMap(([cell, text]) => {
        const tile = change(parseTile(text));
        return tile === null ? [] : [[cell, formatTile(tile)]];
      }),
    );
  const shutters = data.shutters.map((shutter) => ({ ...shutter, a: map(shutter.a), b: map(shutter.b) }));
  return puzzleOf({ ...data, backplane: map(data.backplane), shutters } satisfies BoardData);
}

const tilesOf = ({ backplane, shutters }: Puzzle): Tile[] =>
  [backplane, ...shutters.flatMap(({ faces }) => faces.map(({ tiles }) => tiles))].flatMap((tiles) => [
    ...tiles.values(),
  ]);

const has = (puzzle: Puzzle, kind: Tile['kind']): boolean => tilesOf(puzzle).some((tile) => tile.kind === kind);
const isEasier = (changed: Puzzle, puzzle: Puzzle): boolean => shortestOf(changed) < shortestOf(puzzle);
const isLostWithout = (puzzle: Puzzle, change: (tile: Tile) => Tile | null): boolean =>
  shortestOf(retiled(puzzle, change)) === Infinity;

const TESTS: Readonly<Record<Rule, (puzzle: Puzzle) => boolean>> = {
  // With the relays' locks gone, shutters that never got in each other's way would win sooner.
  cover(puzzle) {
    const shortest = shortestOf(unlocked(puzzle));
    for (let faces = 0; faces < 1 << puzzle.shutters.length; faces++) {
      if (countBits(faces ^ puzzle.start) < shortest && positionOf(puzzle, faces).isWon) return true;
    }
    return false;
  },
  splitter: (puzzle) =>
    puzzle.terminals.length > puzzle.sources.length &&
    isLostWithout(puzzle, (tile) => (tile.kind === 'splitter' ? null : tile)),
  diode: (puzzle) =>
    has(puzzle, 'diode') &&
    isEasier(
      retiled(puzzle, (tile) => (tile.kind === 'diode' ? { ...tile, kind: 'wire' } : tile)),
      puzzle,
    ),
  // Both ways over the bridges are needed.
  bridge: (puzzle) =>
    has(puzzle, 'bridge') &&
    [0, 1].every((axis) =>
      isLostWithout(puzzle, (tile) =>
        tile.kind === 'bridge'
          ? { kind: 'wire', traces: tile.traces.filter(({ ports }) => ports[0] % 2 === axis) }
          : tile,
      ),
    ),
  relay: (puzzle) => has(puzzle, 'relay') && isEasier(unlocked(puzzle), puzzle),
  // Each channel has a terminal, and a player who ignored the channels would win sooner.
  feeds(puzzle) {
    const channels = new Set(puzzle.terminals.map((cell) => puzzle.backplane.get(cell)?.traces[0].channel));
    const blind = (tile: Tile): Tile => ({ ...tile, traces: tile.traces.map((trace) => ({ ...trace, channel: 0 })) });
    return channels.size > 1 && isEasier(retiled(puzzle, blind), puzzle);
  },
};

function unlocked(puzzle: Puzzle): Puzzle {
  return has(puzzle, 'relay')
    ? { ...puzzle, shutters: puzzle.shutters.map((shutter) => ({ ...shutter, relay: null })) }
    : puzzle;
}

export function usesRule(puzzle: Puzzle, rule: Rule): boolean {
  return shortestOf(puzzle) < Infinity && TESTS[rule](puzzle);
}
