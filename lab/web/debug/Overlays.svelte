<!-- In the board's units. Its colours are fixed, and each line has a dark edge, since arenas follow no theme. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Board, Thing } from '../../../app/boards/core/board.ts';
  import type { Danger } from '../../../sim/core/analyst.ts';
  import type { SeatNote } from '../../../sim/core/replay/format.ts';
  import { centreOf } from './inspect.ts';

  /** A place this close to being lethal is drawn in red, and not amber. */
  const URGENT_STEPS = 10;

  interface Props {
    board: Board;
    things: readonly Thing[];
    showsBoxes: boolean;
    dangers: readonly Danger[];
    goals: readonly SeatNote[];
    selected: string | null;
  }
  const { board, things, showsBoxes, dangers, goals, selected }: Props = $props();
  const chosen = $derived(selected === null ? undefined : things.find(({ field }) => field === selected));
</script>

{#each dangers as { at, steps } (at.join())}
  {const area = $derived(board.areaAt(at))}
  <g class={['danger', { urgent: steps <= URGENT_STEPS }]}>
    <rect {...area} /><text x={area.x + area.width - 0.05} y={area.y + 0.34}>{steps}</text>
  </g>
{/each}

{#if showsBoxes}
  {#each things.filter(({ collides }) => collides).reverse() as { field, area, collides, seat } (field)}
    {const [cx, cy] = $derived(centreOf(area))}
    <g class={['box', collides]}>
      {#if collides === 'moving'}<rect {...area} class="edge" />{/if}
      <rect {...area} />
      {#if seat !== undefined}<circle {cx} {cy} r="0.07" />{/if}
    </g>
  {/each}
{/if}

{#each goals as { seat, goal, path = [] } (seat)}
  {const start = $derived(things.filter((thing) => thing.seat === seat).map(({ area }) => area))}
  {const points = $derived([...start, ...path.map((point) => board.areaAt(point))].map(centreOf).join(' '))}
  <g class="goal" style:color={board.seats[seat].colour}>
    <polyline {points} class="edge" /><polyline {points} />
    {#if goal}
      {const [cx, cy] = $derived(centreOf(board.areaAt(goal)))}
      <circle {cx} {cy} r="0.3" class="edge" /><circle {cx} {cy} r="0.3" />
    {/if}
  </g>
{/each}

{#if chosen}
  <g class="chosen"><rect {...chosen.area} rx="0.12" class="edge" /><rect {...chosen.area} rx="0.12" /></g>
{/if}

<style>
  g {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edge {
    stroke: #14101f;
    stroke-width: calc(var(--line-width) + 0.06px);
  }

  .danger {
    fill: #ffb02e4d;
  }

  .urgent {
    fill: #f0342b70;
  }

  text {
    fill: #ffffff;
    stroke: #14101f;
    stroke-width: 0.11;
    font-size: 0.35px;
    font-weight: 750;
    text-anchor: end;
    paint-order: stroke;
    text-rendering: geometricPrecision;
  }

  .fixed {
    fill: #14101f66;
    stroke: #ffffff80;
    stroke-width: 0.025;
  }

  .moving,
  .goal,
  .chosen {
    stroke: currentColor;
    stroke-width: var(--line-width);
  }

  .moving {
    --line-width: 0.045px;

    color: #7dff8a;
  }

  .moving circle {
    fill: currentColor;
    stroke: #14101f;
    stroke-width: 0.03;
  }

  .goal {
    --line-width: 0.09px;
  }

  .chosen {
    --line-width: 0.07px;

    color: #ffffff;
  }
</style>
