<script lang="ts">
  import type { RunProgress } from '../../runs/types.ts';
  import { counted, formatCount, formatDuration } from '../text/wording.ts';

  const { summary }: { summary: RunProgress } = $props();
  const { matches, plannedMatches, pace, status } = $derived(summary);
</script>

<div>
  <p class="figure">
    <span><b>{formatCount(matches)}</b> of {counted(plannedMatches, 'match', 'matches')}</span>
    {#if pace}
      <span>
        <span class="wide-only">{formatCount(Math.ceil(pace.matchesPerSecond))} a second ·</span>
        <b>{formatDuration(pace.secondsLeft)}</b> left
      </span>
    {/if}
  </p>
  <div
    class="track"
    role="progressbar"
    aria-label="Matches played"
    aria-valuemin={0}
    aria-valuemax={plannedMatches}
    aria-valuenow={matches}
  >
    <div class={{ paused: status !== 'running' }} style:width="{(100 * matches) / plannedMatches}%"></div>
  </div>
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    margin-bottom: 6px;
    color: var(--soft-ink);
    font-size: 0.8125rem;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  .track {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.5s linear;
  }

  .track .paused {
    background: var(--line-strong);
  }
</style>
