<script lang="ts">
  import { Pen } from '../../../app/art/core/pen.ts';
  import type { Broadcast } from '../../../app/boards/core/broadcast.ts';

  const PIXELS = 96;
  const UNITS = 1.4;

  const { legend }: { legend: Broadcast['legend'] } = $props();

  function paint(canvas: HTMLCanvasElement, entry: Broadcast['legend'][number]): void {
    const context = canvas.getContext('2d');
    if (context === null) return;
    const pen = new Pen(context);
    pen.at(PIXELS / 2, PIXELS / 2, () => {
      pen.scale(PIXELS / UNITS);
      entry.paint(pen);
    });
  }
</script>

<ul aria-label="Key">
  {#each legend as entry (entry.label)}
    <li>
      <canvas width={PIXELS} height={PIXELS} aria-hidden="true" {@attach (canvas) => paint(canvas, entry)}
      ></canvas>{entry.label}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    gap: 2px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--soft-ink);
    font-size: 0.75rem;
  }

  canvas {
    width: 32px;
    border-radius: 50%;
  }
</style>
