<script lang="ts">
  import { groups } from 'd3';
  import type { MetricInfo } from '../../../sim/core/survey.ts';

  const { metrics }: { metrics: readonly MetricInfo[] } = $props();
</script>

{#each groups(metrics, ({ group }) => group) as [group, members] (group)}
  <optgroup label={group}>
    {#each members as { name, label } (name)}<option value={name}>{label}</option>{/each}
  </optgroup>
{/each}
