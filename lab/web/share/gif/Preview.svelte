<!-- Loops the shots as the GIF will. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { onEachPaint } from '../../match/paint-clock.ts';
  import type { Camera } from './camera.ts';
  import { shotAt, type Shot } from './shots.ts';

  interface Props {
    camera: Camera;
    shots: readonly Shot[];
    /** Where in the loop to begin, each time that the shots change. */
    startMs: number;
    isStill: boolean;
  }
  const { camera, shots, startMs, isStill }: Props = $props();
  let canvas: HTMLCanvasElement;
  let timeMs = $state(0);
  const position = $derived(shotAt(shots, timeMs).position);

  $effect(() => {
    timeMs = startMs;
    if (isStill || shots.length === 1 || prefersReducedMotion.current) return;
    return onEachPaint((elapsedMs) => (timeMs += elapsedMs));
  });
  $effect(() => {
    const context = canvas.getContext('2d');
    if (context) camera.draw(context, position);
  });
</script>

<canvas bind:this={canvas} width={camera.width} height={camera.height} aria-label="Preview of the GIF"></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
