<script lang="ts">
  import { fitHeight, layOut, readAt, type Plot } from './line-chart.ts';
  import Swatch from './Swatch.svelte';

  const MIN_LABEL_WIDTH = 70;

  /** `label` says what it shows, to those who cannot see it. */
  const { plot, label, height: wanted = 290 }: { plot: Plot; label: string; height?: number } = $props();
  const clipId = $props.id();
  let width = $state(600);
  let pointerX = $state<number>();

  const height = $derived(fitHeight(plot, wanted));
  const layout = $derived(layOut(plot, width, height));
  const { top, right, bottom, left, x, y } = $derived(layout);
  const hovered = $derived(pointerX === undefined ? [] : readAt(plot, layout, pointerX));
  const hoveredX = $derived(hovered.length === 0 ? undefined : x(hovered[0].sample.x));
</script>

<div class="frame" bind:clientWidth={width} style:height="{height}px">
  <svg
    {width}
    {height}
    role="img"
    aria-label={label}
    onpointermove={(event) => (pointerX = event.clientX - event.currentTarget.getBoundingClientRect().left)}
    onpointerleave={() => (pointerX = undefined)}
  >
    <clipPath id={clipId}><rect y={top - 1} {width} height={bottom - top + 2} /></clipPath>
    {#if plot.prelude}
      {const end = $derived(Math.min(right, x(plot.prelude.x)))}
      <rect class="prelude" x={left} y={top} width={Math.max(0, end - left)} height={bottom - top} />
      {#if end - left >= MIN_LABEL_WIDTH}<text x={end - 6} y={top + 15} text-anchor="end">
          {plot.prelude.label}
        </text>{/if}
    {/if}
    {#each layout.yTicks as value (value)}
      <line class={{ strong: value === 0 }} x1={left} x2={right} y1={y(value)} y2={y(value)} />
      <text x={left - 8} y={y(value)} dy="0.33em" text-anchor="end">{plot.formatY(value)}</text>
    {/each}
    {#each layout.xTicks as value (value)}
      <text x={x(value)} y={height - 5} text-anchor="middle">{plot.formatX(value)}</text>
    {/each}
    {#each plot.limits ?? [] as limit (limit.label)}
      {const [from, to] = $derived(limit.y > 0 ? [top, y(limit.y)] : [y(limit.y), bottom])}
      <g class="limit" style:color={limit.colour}>
        <rect x={left} y={from} width={Math.max(0, right - left)} height={to - from} />
        <line x1={left} x2={right} y1={y(limit.y)} y2={y(limit.y)} />
        <text x={left + 8} y={(from + to) / 2} dy="0.33em">{limit.label}</text>
      </g>
    {/each}
    {#each layout.shapes as { line, band, endX, endY, labelY }, at (at)}
      <g style:color={plot.curves[at].colour}>
        <path class="band" opacity={Math.min(0.17, 0.7 / plot.curves.length)} d={band} clip-path="url(#{clipId})" />
        <path class="line" d={line} clip-path="url(#{clipId})" />
        <circle cx={endX} cy={endY} r="3.5" />
        {#if plot.isNamed}<text class="name" x={endX + 9} y={labelY} dy="0.33em">{plot.curves[at].label}</text>{/if}
      </g>
    {/each}
    {#if hoveredX !== undefined}<line class="strong" x1={hoveredX} x2={hoveredX} y1={top} y2={bottom} />{/if}
  </svg>
  {#if hoveredX !== undefined}
    <div class={['tip figure', { flipped: hoveredX > width / 2 }]} style:left="{hoveredX}px" aria-hidden="true">
      <p class="note">{plot.describeX(hovered[0].sample.x)}</p>
      {#each hovered as { curve, sample } (curve)}
        <p><Swatch colour={curve.colour} label={curve.label} /><b>{(plot.describeY ?? plot.formatY)(sample.y)}</b></p>
      {/each}
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
  }

  svg {
    position: absolute;
    max-width: 100%;
  }

  line {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }

  .strong {
    stroke: var(--line-strong);
  }

  text {
    fill: var(--soft-ink);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  .prelude {
    fill: var(--well);
    opacity: 0.6;
  }

  .limit rect {
    fill: currentColor;
    opacity: 0.13;
  }

  .limit line {
    stroke: currentColor;
  }

  .limit text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 600;
  }

  .name {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 4;
    paint-order: stroke;
    font-size: 12px;
    font-weight: 600;
  }

  circle,
  .band {
    fill: currentColor;
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .tip {
    position: absolute;
    top: 12px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    box-shadow: 0 6px 20px #0002;
    font-size: 0.8125rem;
    translate: 10px;
    pointer-events: none;
  }

  .flipped {
    translate: calc(-100% - 10px);
  }

  .tip p {
    display: flex;
    justify-content: space-between;
    gap: 16px;
  }
</style>
