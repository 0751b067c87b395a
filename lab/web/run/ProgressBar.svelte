<script lang="ts">
  import type { RunProgress } from '../../runs/types.ts';
  import { counted, formatCount, formatDuration } from '../text/wording.ts';
  import Meter from './Meter.svelte';

  const { summary }: { summary: RunProgress } = $props();
  const { matches, plannedMatches, pace, status } = $derived(summary);
</script>

<Meter label="Matches played" done={matches} planned={plannedMatches} isPaused={status !== 'running'}>
  <span><b>{formatCount(matches)}</b> of {counted(plannedMatches, 'match', 'matches')}</span>
  {#if pace}
    <span>
      <span class="wide-only">{formatCount(Math.ceil(pace.matchesPerSecond))} a second ·</span>
      <b>{formatDuration(pace.secondsLeft)}</b> left
    </span>
  {/if}
</Meter>
