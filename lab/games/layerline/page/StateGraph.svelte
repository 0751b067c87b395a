<script lang="ts">
  import { least, pointer } from 'd3';
  import { formatFaces, SHUTTER_LETTERS, type Puzzle } from '../../../../sim/layerline/puzzle.ts';
  import { layOutGraph } from './graph-layout.ts';

  const { puzzle, faces, onpick }: { puzzle: Puzzle; faces: number; onpick: (faces: number) => void } = $props();
  let width = $state(600);
  const { nodes, edges, path, steps, height } = $derived(layOutGraph(puzzle, width));

  function onpointerdown(event: PointerEvent): void {
    const [left, top] = pointer(event, event.currentTarget);
    onpick((least(nodes, ({ x, y }) => Math.hypot(x - left, y - top)) ?? nodes[0]).state.position.faces);
  }
</script>

<div bind:clientWidth={width} style:height="{height}px">
  <svg
    {width}
    {height}
    role="img"
    aria-label="{nodes.length} states, and a shortest path of {steps.length} flips"
    {onpointerdown}
  >
    <path d={edges} />
    <path class="shortest" d={path} />
    {#each nodes as { state: { position, toWin }, x, y, isOnPath } (position.faces)}
      {#if position.faces === faces}<circle class="shown" cx={x} cy={y} r="11" />{/if}
      <circle
        class={{ shortest: isOnPath, won: position.isWon, dead: toWin === Infinity }}
        cx={x}
        cy={y}
        r={position.isWon ? 7 : isOnPath ? 5 : 3.5}
      >
        <title>{formatFaces(puzzle, position.faces)}</title>
      </circle>
    {/each}
    {#each steps as { shutter, x, y }, at (at)}<text {x} y={y - 7}>{SHUTTER_LETTERS[shutter]}</text>{/each}
  </svg>
</div>

<style>
  svg {
    position: absolute;
    cursor: pointer;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-opacity: 0.6;
  }

  path.shortest {
    stroke: var(--accent);
    stroke-opacity: 1;
    stroke-width: 3;
  }

  circle {
    fill: var(--soft-ink);
  }

  circle.shortest {
    fill: var(--accent);
  }

  circle.won {
    fill: #ffd23f;
    stroke: var(--ink);
  }

  .dead {
    fill: var(--card);
    stroke: var(--danger);
  }

  .shown {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    font-size: 13px;
    font-weight: 700;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 4;
    text-anchor: middle;
  }
</style>
