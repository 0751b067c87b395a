<!-- A death's story on the board, in the board's units: its causes by number, and the way out. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { badgePoints } from '../../../app/boards/core/badges.ts';
  import type { Board } from '../../../app/boards/core/board.ts';
  import type { Explanation } from '../../../sim/core/analyst.ts';
  import { centreOf } from './inspect.ts';
  import { ghostAt, pinsAt } from './why.ts';

  const { board, explanation, step }: { board: Board; explanation: Explanation; step: number } = $props();
  const { escape, seat } = $derived(explanation);
</script>

{#each pinsAt(explanation, step) as { at, label, isNow, isAhead } (label)}
  {const area = $derived(board.areaAt(at))}
  {const width = $derived(0.26 + 0.15 * label.length)}
  <g class={['pin', { now: isNow, ahead: isAhead }]}>
    <rect {...area} rx="0.12" class="place" />
    <g transform="translate({area.x + area.width / 2},{area.y - 0.08})">
      <rect x={-width / 2} y="-0.2" {width} height="0.4" rx="0.2" /><text y="0.1">{label}</text>
    </g>
  </g>
{/each}

{#if escape}
  {const places = $derived(escape.path.map((point) => centreOf(board.areaAt(point))))}
  {const [cx, cy] = $derived(places[places.length - 1])}
  {const ghost = $derived(ghostAt(escape, step))}
  <g class="escape">
    <polyline points={places.join(' ')} class="edge" /><circle {cx} {cy} r="0.15" class="edge" />
    <polyline points={places.join(' ')} /><circle {cx} {cy} r="0.15" />
    {#if ghost}
      <polygon
        points={badgePoints(board.seats[seat].badge, 0.24).join(' ')}
        transform="translate({centreOf(board.areaAt(ghost)).join()})"
        fill={board.seats[seat].colour}
      />
    {/if}
  </g>
{/if}

<style>
  .escape {
    stroke: #7dff8a;
    stroke-width: 0.12;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  polyline {
    fill: none;
  }

  circle {
    fill: #7dff8a;
  }

  .edge {
    stroke: #14101f;
    stroke-width: 0.2;
  }

  polygon {
    stroke: #14101f;
    stroke-width: 0.05;
  }

  .pin {
    --pin: #ffffff;

    fill: var(--pin);
    stroke: #14101f;
    stroke-width: 0.04;
  }

  .now {
    --pin: #ffd23f;
  }

  .ahead {
    --pin: #c9cbdb;
  }

  .place {
    fill: none;
    stroke: var(--pin);
    stroke-width: 0.05;
  }

  text {
    fill: #14101f;
    stroke: none;
    font-size: 0.28px;
    font-weight: 750;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
