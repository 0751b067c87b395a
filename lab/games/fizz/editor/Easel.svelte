<!-- The board, painted on by pointer and keyboard. -->
<script lang="ts">
  import { board } from '../../../../app/boards/fizz/board.ts';
  import type { EscapeCase } from '../../../../sim/fizz/analysis/escape-proof.ts';
  import { Direction, HEIGHT, OUTSIDE, WIDTH, neighbour, tileAt } from '../../../../sim/fizz/grid.ts';
  import { brushAt, type MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { TILES } from '../../../../sim/fizz/maps/layout.ts';
  import { FLOOR_GLYPH, SOLID_GLYPHS, rowsOf } from '../../../../sim/fizz/maps/map.ts';
  import BoardCanvas from '../../../web/match/BoardCanvas.svelte';
  import { glyphOfKey, tilesBetween } from './brushes.ts';
  import type { Flaw } from './review.ts';
  import { sceneOf, surplusSpawns } from './scene.ts';
  import { describeTile, rulerAt } from './tile-words.ts';
  import Tile from './Tile.svelte';

  interface Props {
    draft: MapDraft;
    brush: string;
    flaws: readonly Flaw[];
    /** By tile; empty to show none. */
    escapes: readonly (EscapeCase | null)[];
    /** Of the wins, by a spawn's tile. */
    shares?: ReadonlyMap<number, number>;
    pointedOut: readonly number[];
    /** The calls of one drag share a `stroke`. */
    onpaint: (tile: number, glyph: string, stroke: string) => void;
  }
  let { draft, brush = $bindable(), flaws, escapes, shares, pointedOut, onpaint }: Props = $props();

  const ARROWS = new Map(Object.entries(Direction).map(([name, direction]) => [`Arrow${name}`, direction]));
  const RIGHT_BUTTON = 2;
  const id = $props.id();

  let cursor = $state(tileAt(1, 1));
  /** Whether the pointer is over the cursor's tile, or the keyboard put it there. */
  let isAiming = $state(false);
  let strokes = 0;
  let drag: { pointer: number; glyph: string } | undefined;

  const { grid, pack, symmetry } = $derived(draft);
  const scene = $derived(sceneOf(grid, pack));
  const glyphs = $derived(grid.join(''));
  const surplus = $derived(surplusSpawns(grid));
  const underBrush = $derived(isAiming ? [cursor, ...brushAt(cursor, brush, symmetry)] : []);

  const flawsAt = (tile: number): Flaw[] => flaws.filter(({ tiles }) => tiles.includes(tile));
  // The proof lags a stroke by a moment.
  const escapeAt = (tile: number): EscapeCase | null =>
    SOLID_GLYPHS.includes(glyphs[tile]) ? null : (escapes[tile] ?? null);
  const wordsAt = (tile: number): string => describeTile(tile, glyphs[tile], escapeAt(tile), flawsAt(tile));
  const paint = (tile: number, glyph: string): void => onpaint(tile, glyph, `stroke ${strokes}`);

  type BoardEvent = PointerEvent & { currentTarget: HTMLElement };

  function tileUnder({ clientX, clientY, currentTarget }: BoardEvent): number {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return tileAt(Math.floor(((clientX - left) / width) * WIDTH), Math.floor(((clientY - top) / height) * HEIGHT));
  }

  function onpointerdown(event: BoardEvent): void {
    const tile = tileUnder(event);
    if (!event.isPrimary || tile === OUTSIDE || ![0, RIGHT_BUTTON].includes(event.button)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { pointer: event.pointerId, glyph: event.button === RIGHT_BUTTON ? FLOOR_GLYPH : brush };
    [cursor, isAiming, strokes] = [tile, true, strokes + 1];
    paint(tile, drag.glyph);
  }

  function onpointermove(event: BoardEvent): void {
    const tile = tileUnder(event);
    if (!event.isPrimary) return;
    if (drag?.pointer === event.pointerId && tile !== OUTSIDE) {
      // A drag that left the board and came back elsewhere draws no line across it.
      for (const passed of isAiming ? tilesBetween(cursor, tile) : [tile]) paint(passed, drag.glyph);
    }
    isAiming = tile !== OUTSIDE;
    if (isAiming) cursor = tile;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    // Many keyboards type # and @ with AltGr, which also reports Control and Alt.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) return;
    const [direction, typed] = [ARROWS.get(key), glyphOfKey(key)];
    if (direction === undefined) strokes++;
    if (direction !== undefined && !event.altKey) {
      if (shiftKey) paint(cursor, brush);
      if (neighbour(cursor, direction) !== OUTSIDE) cursor = neighbour(cursor, direction);
      if (shiftKey) paint(cursor, brush);
    } else if (typed !== undefined) paint(cursor, (brush = typed));
    else if (key === ' ' || key === 'Enter') paint(cursor, brush);
    else if (key === 'Delete' || key === 'Backspace') paint(cursor, FLOOR_GLYPH);
    else return;
    isAiming = true;
    event.preventDefault();
  }
</script>

<BoardCanvas {board} {scene} label="The map as the game draws it">
  <div
    class="tiles"
    role="grid"
    tabindex="0"
    aria-label="Tiles"
    aria-activedescendant="{id}-{cursor}"
    {onpointerdown}
    {onpointermove}
    {onkeydown}
    onlostpointercapture={() => (drag = undefined)}
    onpointerleave={() => (isAiming = false)}
    onfocus={() => (isAiming = true)}
    onblur={() => (isAiming = false)}
    oncontextmenu={(event) => event.preventDefault()}
  >
    {#each rowsOf(TILES) as row, y (y)}
      <div role="row">
        {#each row as tile (tile)}
          <div role="gridcell" id="{id}-{tile}" aria-label={wordsAt(tile)}>
            <Tile
              flaw={flawsAt(tile).at(0)}
              label={flaws.find(({ tiles }) => tiles[0] === tile)}
              ruler={rulerAt(tile)}
              share={shares?.get(tile)}
              escape={escapeAt(tile)}
              isPointedOut={pointedOut.includes(tile)}
              isUnderBrush={underBrush.includes(tile)}
              isSurplusSpawn={surplus.includes(tile)}
            />
          </div>
        {/each}
      </div>
    {/each}
  </div>
</BoardCanvas>
<p class="note">
  {#if isAiming}
    {wordsAt(cursor)}
  {:else}
    Drag to paint. <span>Right-click clears. Or use the arrows and <kbd>Space</kbd>.</span>
  {/if}
</p>

<style>
  .tiles {
    position: absolute;
    inset: 0;
    display: grid;
    container-type: inline-size;
    grid-auto-rows: minmax(0, 1fr);
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    position: relative;
    flex: 1;
  }

  p {
    min-height: 1lh;
    text-align: center;
  }

  @media (hover: none) {
    span {
      display: none;
    }
  }
</style>
