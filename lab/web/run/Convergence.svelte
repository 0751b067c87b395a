<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import type { RunSummary } from '../../runs/types.ts';
  import { counted, formatCount, formatRating } from '../text/wording.ts';
  import { chartHeight, layOutChart, MARGIN } from './convergence.ts';
  import Entrant from './Entrant.svelte';
  import { entrantColour } from './standings.ts';

  const { summary }: { summary: RunSummary } = $props();
  const clipId = $props.id();
  let width = $state(600);
  let pointerX = $state<number>();

  const height = $derived(chartHeight(summary.bots.length));
  const bottom = $derived(height - MARGIN.bottom);
  const chart = $derived(layOutChart(summary.history, summary.plannedMatches, width, height));
  const hovered = $derived(pointerX === undefined ? undefined : chart.pointNear(pointerX));
</script>

<div class="frame" bind:clientWidth={width} style:height="{height}px">
  <svg
    {width}
    {height}
    role="img"
    aria-label="Each bot's rating and its interval, by matches played. The standings hold the latest values."
    onpointermove={(event) => (pointerX = event.clientX - event.currentTarget.getBoundingClientRect().left)}
    onpointerleave={() => (pointerX = undefined)}
  >
    <clipPath id={clipId}><rect y={MARGIN.top} {width} height={bottom - MARGIN.top} /></clipPath>
    {#each chart.yTicks as { value, at } (value)}
      <line class={{ strong: value === 0 }} x1={MARGIN.left} x2={width - MARGIN.right} y1={at} y2={at} />
      <text x={MARGIN.left - 8} y={at} dy="0.33em" text-anchor="end">{formatRating(value)}</text>
    {/each}
    {#each chart.xTicks as { value, at } (value)}
      <text x={at} y={height - 5} text-anchor="middle">{formatCount(value)}</text>
    {/each}
    {#each chart.series as { line, band, endY, labelY }, entrant (entrant)}
      <g style:color={entrantColour(entrant)}>
        <path class="band" opacity={Math.min(0.17, 0.7 / chart.series.length)} d={band} clip-path="url(#{clipId})" />
        <path class="line" d={line} clip-path="url(#{clipId})" />
        <circle cx={chart.endX} cy={endY} r="3.5" />
        <text class="name" x={chart.endX + 9} y={labelY} dy="0.33em">{summary.bots[entrant].label}</text>
      </g>
    {/each}
    {#if hovered}<line class="strong" x1={hovered.x} x2={hovered.x} y1={MARGIN.top} y2={bottom} />{/if}
  </svg>
  {#if hovered}
    <div class={['tip figure', { flipped: hovered.x > width / 2 }]} style:left="{hovered.x}px" aria-hidden="true">
      <p class="note">After {counted(hovered.point.matches, 'match', 'matches')}</p>
      {#each rank(summary.bots) as { entrant, label } (entrant)}
        <p><Entrant {entrant} {label} /><b>{formatRating(hovered.point.bots[entrant].elo)}</b></p>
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
