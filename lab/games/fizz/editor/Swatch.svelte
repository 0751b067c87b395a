<!-- One tile as the game draws it. -->
<script lang="ts">
  import { board } from '../../../../app/boards/fizz/board.ts';
  import { TILE_COUNT, tileAt } from '../../../../sim/fizz/grid.ts';
  import { FLOOR_GLYPH, gridOf } from '../../../../sim/fizz/maps/map.ts';
  import { sceneOf } from './scene.ts';

  const PIXELS = 120;
  const [X, Y] = [5, 5];

  const { glyph, pack }: { glyph: string; pack: string } = $props();
  let canvas: HTMLCanvasElement;

  $effect(() => {
    const glyphs = Array.from({ length: TILE_COUNT }, (_, tile) => (tile === tileAt(X, Y) ? glyph : FLOOR_GLYPH));
    const context = canvas.getContext('2d');
    context?.setTransform(1, 0, 0, 1, -X * PIXELS, -Y * PIXELS);
    if (context) board.draw(context, sceneOf(gridOf(glyphs), pack), PIXELS);
  });
</script>

<canvas bind:this={canvas} width={PIXELS} height={PIXELS}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    border-radius: 7px;
  }
</style>
