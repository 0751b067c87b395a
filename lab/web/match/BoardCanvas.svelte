<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Board, Scene } from '../../../app/boards/core/board.ts';

  const { board, scene, label }: { board: Board; scene: Scene; label: string } = $props();
  let canvas: HTMLCanvasElement;
  let roomWidth = $state(0);

  const ratio = $derived(devicePixelRatio.current ?? 1);
  const { width, height } = $derived(board.size(scene.config));
  // A whole number of the screen's own pixels, so that no edge falls between two.
  const pixelsPerUnit = $derived(Math.max(1, Math.floor((roomWidth * ratio) / width)));

  $effect(() => {
    const context = canvas.getContext('2d');
    if (context) board.draw(context, scene, pixelsPerUnit);
  });
</script>

<div role="img" aria-label={label} bind:clientWidth={roomWidth}>
  <canvas
    bind:this={canvas}
    width={width * pixelsPerUnit}
    height={height * pixelsPerUnit}
    style:width="{(width * pixelsPerUnit) / ratio}px"
  ></canvas>
</div>

<style>
  canvas {
    display: block;
    max-width: 100%;
    margin-inline: auto;
    border-radius: var(--radius);
  }
</style>
