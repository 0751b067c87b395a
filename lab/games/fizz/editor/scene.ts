import type { Scene } from '../../../../app/boards/core/board.ts';
import type { EscapeSetting } from '../../../../sim/fizz/analysis/drill-ground.ts';
import { parseKnobs, type FizzConfig } from '../../../../sim/fizz/config.ts';
import type { FizzFrame } from '../../../../sim/fizz/frame-types.ts';
import { fizz } from '../../../../sim/fizz/game.ts';
import { MAX_SEATS } from '../../../../sim/fizz/kinds.ts';
import { FLOOR_GLYPH, SPAWN_GLYPH, gridOf, tilesWith } from '../../../../sim/fizz/maps/map.ts';
import { SHIPPED_MAPS } from '../../../../sim/fizz/maps/shipped.generated.ts';

/** Any grid under the standard knobs. It has a shipped map's weights, since the draft's may be half typed. */
export function settingOf(grid: readonly string[], pack: string): EscapeSetting {
  const map = { name: 'draft', pack, dropWeights: SHIPPED_MAPS[0].dropWeights, grid };
  return { map, knobs: parseKnobs({}, map) };
}

/** The spawns that the cast is too small to stand on. */
export function surplusSpawns(grid: readonly string[]): number[] {
  return tilesWith(grid, SPAWN_GLYPH).slice(MAX_SEATS);
}

/** The grid as a match on it would start, whatever rules it breaks. */
export function sceneOf(grid: readonly string[], pack: string): Scene<FizzConfig, FizzFrame> {
  const surplus = surplusSpawns(grid);
  const shown = gridOf([...grid.join('')].map((glyph, tile) => (surplus.includes(tile) ? FLOOR_GLYPH : glyph)));
  const config = { ...settingOf(shown, pack), seats: tilesWith(shown, SPAWN_GLYPH).length, rounds: 1, maxSteps: null };
  const frame = fizz.frame(fizz.view(fizz.start(config, ''), 'all'));
  return { config, frame, previous: frame, blend: 1 };
}
