<script lang="ts">
  import type { RunSummary } from '../../runs/types.ts';
  import { formatCount, formatDuration, formatShare } from '../text/wording.ts';

  const { summary }: { summary: RunSummary } = $props();
  const { matches, meanRoundSeconds, meanRoundSteps } = $derived(summary);
</script>

<ul>
  {#each summary.endings as { ending, label, rounds, share } (ending)}
    <li>
      <span>{label}</span>
      <span class="figure"><span class="note">{formatCount(rounds)} ·</span> <b>{formatShare(share)}</b></span>
      <span class="bar"><i style:width="{100 * share}%"></i></span>
    </li>
  {/each}
</ul>
<dl>
  <dt>Mean round</dt>
  <dd>{meanRoundSeconds === null ? `${Math.round(meanRoundSteps)} steps` : formatDuration(meanRoundSeconds)}</dd>
  <dt>Drawn matches</dt>
  <dd>{formatShare(summary.drawnMatches / matches, 1)}</dd>
  {#each summary.winsBySeat as wins, seat (seat)}
    <dt>Won from seat {seat}</dt>
    <dd>{formatShare(wins / matches, 1)}</dd>
  {/each}
</dl>

<style>
  ul,
  dl {
    display: grid;
    gap: 12px;
    font-size: 0.875rem;
  }

  li,
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px 12px;
  }

  b,
  dd {
    font-weight: 620;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .bar {
    grid-column: 1 / -1;
    height: 6px;
    border-radius: 3px;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.45s;
  }

  dl {
    margin-top: 22px;
  }

  dt {
    color: var(--soft-ink);
  }
</style>
