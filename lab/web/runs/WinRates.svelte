<script lang="ts">
  import Entrant from '../run/Entrant.svelte';
  import { entrantColour } from '../run/standings.ts';
  import { formatShare } from '../text/wording.ts';

  const MAX_ROWS = 4;

  interface Props {
    label: string;
    rows: readonly { entrant: number; label: string; winRate: number }[];
  }
  const { label: listLabel, rows }: Props = $props();
</script>

<ol aria-label={listLabel}>
  {#each rows.slice(0, MAX_ROWS) as { entrant, label, winRate } (entrant)}
    <li>
      <Entrant {entrant} {label} />
      <span class="bar"><i style:width="{100 * winRate}%" style:background={entrantColour(entrant)}></i></span>
      <span class="figure note">{formatShare(winRate)} won</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(6.5rem, auto) 1fr 4.7rem;
    column-gap: 10px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    font-size: 0.875rem;
    line-height: 1.7;
  }

  .figure {
    text-align: right;
  }

  .bar {
    height: 6px;
    border-radius: 3px;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
  }
</style>
