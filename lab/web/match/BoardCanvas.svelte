<script lang="ts">
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Board, Scene } from '../../../app/boards/core/board.ts';

  interface Props {
    board: Board;
    scene: Scene;
    label: string;
    /** Laid exactly over the picture. */
    children?: Snippet;
  }
  const { board, scene, label, children }: Props = $props();
  let canvas: HTMLCanvasElement;
  let roomWidth = $state(0);

  const ratio = $derived(devicePixelRatio.current ?? 1);
  const { width, height } = $derived(board.size(scene.config));
  // A whole number of the screen's own pixels, so that no edge falls between two.
  const pixelsPerUnit = $derived(Math.max(1, Math.floor((roomWidth * ratio) / width)));

  $effect(() => {
    // Resizing wipes a canvas, so it happens here, before the picture, and not through attributes.
    if (canvas.width !== width * pixelsPerUnit) canvas.width = width * pixelsPerUnit;
    if (canvas.height !== height * pixelsPerUnit) canvas.height = height * pixelsPerUnit;
    const context = canvas.getContext('2d');
    if (context) board.draw(context, scene, pixelsPerUnit);
  });
</script>

<div bind:clientWidth={roomWidth}>
  <div class="fitted" style:width="{(width * pixelsPerUnit) / ratio}px">
    <div role="img" aria-label={label}>
      <canvas bind:this={canvas}></canvas>
    </div>
    {@render children?.()}
  </div>
</div>

<style>
  .fitted {
    position: relative;
    max-width: 100%;
    margin-inline: auto;
  }

  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
