<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import { runPath, type RunListing } from '../../serve/protocol.ts';
  import ProgressBar from '../run/ProgressBar.svelte';
  import { testOf } from '../run/sequential.ts';
  import { describeLength, describeSetup, kindName, runTitle } from '../run/standings.ts';
  import Card from './Card.svelte';
  import RatioGauge from './RatioGauge.svelte';
  import SweptKnobs from './SweptKnobs.svelte';
  import WinRates from './WinRates.svelte';

  const { run }: { run: RunListing } = $props();
  const { summary, state, updatedAt, problem } = $derived(run);
  const test = $derived(testOf(summary));
</script>

<Card href={runPath(run.id)} title={runTitle(run)} kind={kindName(run)} {state} {updatedAt} {problem}>
  {#if summary}
    <p class="note">{[describeLength(summary), ...describeSetup(summary)].join(' · ')}</p>
    {#if state !== 'finished' && !test}<ProgressBar {summary} />{/if}
  {/if}
  {#snippet aside()}
    {#if summary?.kind === 'sweep'}
      <SweptKnobs axes={summary.axes} />
    {:else if summary && test}
      <RatioGauge {test} status={summary.status} />
    {:else if summary && summary.matches > 0}
      <WinRates label="Win rates of the leaders" rows={rank(summary.bots)} />
    {/if}
  {/snippet}
</Card>
