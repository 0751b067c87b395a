<!-- One point's wins by spawn, for pages other than a sweep's own. -->
<script lang="ts">
  import { drawSpawns } from '../../sweeps/charts/spawns.ts';
  import type { PointResult } from '../../sweeps/types.ts';
  import Chart from './Chart.svelte';

  const { point }: { point: PointResult } = $props();
  let width = $state(0);
</script>

<Chart drawing={width > 0 ? drawSpawns({ point, map: null }, width) : undefined} bind:width />
