<!-- A figure at the width that it is given, with what its marks say under the pointer. -->
<script lang="ts">
  import type { Drawing } from '../../sweeps/charts/shapes.ts';
  import { mountShapes } from './mount.ts';

  interface Props {
    drawing: Drawing | undefined;
    width: number;
    /** A mark that stands for a point was chosen. Some stand for it on one map. */
    onchoose?: (point: number, map: number | undefined) => void;
    onopen?: () => void;
  }
  let { drawing, width = $bindable(), onchoose, onopen }: Props = $props();

  const TIP_HALF_WIDTH = 130;

  let box: HTMLElement;
  let tip = $state.raw<{ lines: string[]; x: number; y: number; isPinned: boolean }>();

  const markAt = ({ target }: MouseEvent): SVGElement | null => (target as Element).closest('[data-tip]');

  function show(event: MouseEvent, isPinned: boolean): void {
    const lines = markAt(event)?.dataset.tip?.split('\n');
    const { left, top } = box.getBoundingClientRect();
    const x = Math.max(TIP_HALF_WIDTH, Math.min(width - TIP_HALF_WIDTH, event.clientX - left));
    tip = lines && { lines, x, y: event.clientY - top, isPinned };
  }

  function choose(event: MouseEvent): void {
    const { point, map } = markAt(event)?.dataset ?? {};
    show(event, point !== undefined && onopen !== undefined);
    if (point !== undefined) onchoose?.(Number(point), map === undefined ? undefined : Number(map));
  }

  function unpin({ target }: PointerEvent): void {
    if (!box.contains(target as Node)) tip = undefined;
  }

  function open(): void {
    tip = undefined;
    onopen?.();
  }
</script>

<svelte:window onpointerdown={unpin} onkeydown={({ key }) => key === 'Escape' && (tip = undefined)} />

<div
  class={['chart', { choosing: onchoose }]}
  role="presentation"
  bind:this={box}
  bind:clientWidth={width}
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && (tip = undefined)}
>
  {#if drawing}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the table of points does the same from a keyboard) -->
    <svg
      role="img"
      aria-label={drawing.title}
      height={drawing.height}
      onpointermove={(event) => tip?.isPinned || show(event, false)}
      onclick={choose}
      {@attach (svg: Element) => mountShapes(svg, drawing.shapes)}
    ></svg>
  {/if}
  {#if tip}
    <div class={['tip', { pinned: tip.isPinned }]} style:left="{tip.x}px" style:top="{tip.y}px" role="tooltip">
      {#each tip.lines as line, index (index)}<p>{line}</p>{/each}
      {#if tip.isPinned}<button class="button primary" onclick={open}>Open its matches</button>{/if}
    </div>
  {/if}
</div>

<style>
  .chart {
    position: relative;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    user-select: none;
  }

  .choosing :global([data-point]) {
    cursor: pointer;
  }

  .tip {
    position: absolute;
    z-index: 3;
    width: max-content;
    max-width: 260px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    box-shadow: 0 6px 24px #00000029;
    color: var(--soft-ink);
    font-size: 0.75rem;
    overflow-wrap: anywhere;
    translate: -50% calc(-100% - 14px);
    pointer-events: none;
  }

  .pinned {
    pointer-events: auto;
  }

  p:first-child {
    color: var(--ink);
    font-size: 0.8125rem;
    font-weight: 620;
  }

  button {
    width: 100%;
    min-height: 32px;
    margin-block: 8px 3px;
  }
</style>
