<!-- The latest turn comes first, so that nothing needs scrolling. -->
<script lang="ts">
  import type { LogLine } from '../../../../sim/brimstone/log.ts';

  const { log }: { log: readonly LogLine[] } = $props();
  const turns = $derived([...new Set(log.map(({ turn }) => turn))].reverse());
</script>

<ol aria-label="Battle log">
  {#each turns as turn (turn)}
    {const lines = $derived(log.filter((line) => line.turn === turn))}
    <li><b style:color="var(--side-{lines[0].event.seats[0]})">T{turn}</b>{lines.map(({ text }) => text).join(' ')}</li>
  {:else}
    <li><b>T1</b>The battle begins.</li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 2.4rem 1fr;
    padding-block: 0.2rem;
    font-size: 0.85rem;
  }

  li + li {
    color: var(--ash);
  }
</style>
