<!-- All that a training's page shows once it has made an iteration. -->
<script lang="ts">
  import type { PooledProgress } from '../../serve/training-view.ts';
  import Figures from '../chart/Figures.svelte';
  import LineChart from '../chart/LineChart.svelte';
  import Panel from '../shell/Panel.svelte';
  import { counted, formatCount, formatDuration } from '../text/wording.ts';
  import { plotMeasures, plotWinRates } from './curves.ts';
  import { formatSamples, plannedSamples, samplesPerSecond, trialCommand } from './wording.ts';

  const { progress }: { progress: PooledProgress } = $props();
  const { plan, points, status, policy } = $derived(progress);
  const winRates = $derived(plotWinRates(progress));
  const figures = $derived.by(() => {
    const { samples, iteration, seconds, cpuSeconds, backend } = points[points.length - 1];
    const rate = samplesPerSecond(progress);
    const left = rate && status === 'running' ? formatDuration((plannedSamples(plan) - samples) / rate) : undefined;
    return [
      { label: 'Samples', value: formatSamples(samples), note: `in ${counted(iteration, 'iteration')}` },
      { label: 'Samples a second', value: rate ? formatCount(Math.round(rate)) : '–', note: `on ${backend}` },
      { label: 'Time taken', value: formatDuration(seconds), note: `${formatDuration(cpuSeconds)} of CPU` },
      ...(left ? [{ label: 'Time left', value: left, note: 'at this speed' }] : []),
    ];
  });
</script>

<section class="card" aria-label="So far"><Figures {figures} /></section>

{#if winRates}
  <Panel
    title="Rounds won against each opponent"
    note="By samples learnt, with 95% intervals. These are its practice rounds: it explores, and early in imitation (shaded) the teacher makes moves for it."
  >
    <LineChart plot={winRates} height={340} label="The share of rounds won against each opponent, by samples learnt" />
  </Panel>
{/if}

<div class="measures">
  {#each plotMeasures(progress) as { key, title, note, plot } (key)}
    <Panel {title} {note}><LineChart {plot} height={180} label="{title}, by samples learnt" /></Panel>
  {/each}
</div>

<p class="note">To measure the policy as it stands: <code>{trialCommand(policy, plan.opponents)}</code></p>

<style>
  .measures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--gap);
  }
</style>
