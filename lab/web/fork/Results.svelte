<!-- How both matches end, and the fork's latest news. -->
<script lang="ts">
  import Summary from '../compare/Summary.svelte';
  import { describeOutcome } from '../compare/wording.ts';
  import SeatBadge from '../match/SeatBadge.svelte';
  import type { Viewing } from '../match/viewing.ts';
  import { counted, formatCount } from '../text/wording.ts';
  import type { Showing } from './driver.ts';

  const LISTED_MOMENTS = 2;

  const { original, names, showing }: { original: Viewing; names: readonly string[]; showing: Showing } = $props();
  const { outcome, moments, scene } = $derived(showing);
  const rows = $derived([
    { side: 'Original', outcome: original.timeline.outcome, names: original.replay.players, steps: original.steps },
    { side: 'Fork', outcome, names, steps: scene.frame.step },
  ]);
</script>

<Summary title="Result">
  <dl>
    {#each rows as row (row.side)}
      {const winner = $derived(row.outcome?.winner ?? null)}
      <dt class="note">{row.side}</dt>
      <dd class={{ open: row.outcome === undefined }}>
        {#if winner !== null}<SeatBadge look={original.board.seats[winner]} size={14} />{/if}
        <b>{describeOutcome(row.outcome, row.names)}</b>
      </dd>
      <dd class="note figure">{counted(row.steps, 'step')}</dd>
    {/each}
  </dl>
  {#if moments.length > 0}
    <ol class="note" aria-label="Latest in the fork">
      {#each moments.slice(-LISTED_MOMENTS) as moment (moment)}
        <li><span class="figure">{formatCount(moment.step)}</span>{moment.text}</li>
      {/each}
    </ol>
  {/if}
</Summary>

<style>
  dl,
  li {
    display: grid;
    grid-template-columns: 3.3rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 4px 6px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  dd {
    display: flex;
    align-items: center;
    align-self: center;
    gap: 6px;
  }

  dd.figure {
    justify-content: end;
    font-size: 0.75rem;
  }

  dt {
    align-self: center;
  }

  b {
    font-size: 0.8125rem;
    font-weight: 650;
  }

  .open b {
    color: var(--soft-ink);
    font-weight: 400;
  }

  ol {
    display: grid;
    gap: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
