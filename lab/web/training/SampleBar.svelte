<script lang="ts">
  import type { TrainingProgress } from '../../learn/types.ts';
  import Meter from '../run/Meter.svelte';
  import { formatSamples, PHASE_NAMES, plannedSamples } from './wording.ts';

  const { progress }: { progress: TrainingProgress } = $props();
  const last = $derived(progress.points.at(-1));
  const [done, planned] = $derived([last?.samples ?? 0, plannedSamples(progress.plan)]);
</script>

<Meter label="Samples learnt" {done} {planned} isPaused={progress.status !== 'running'}>
  <span><b>{formatSamples(done)}</b> of {formatSamples(planned)} samples</span>
  {#if last}<b>{PHASE_NAMES[last.phase]}</b>{/if}
</Meter>
