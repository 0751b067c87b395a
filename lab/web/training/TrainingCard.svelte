<script lang="ts">
  import { trainingPath, type TrainingView } from '../../serve/training-view.ts';
  import Card from '../runs/Card.svelte';
  import WinRates from '../runs/WinRates.svelte';
  import { opponentsOf, winRateOf } from './curves.ts';
  import SampleBar from './SampleBar.svelte';
  import { describePlan, opponentLabel, stateOf } from './wording.ts';

  const { training }: { training: TrainingView } = $props();
  const { id, progress, updatedAt, problem } = $derived(training);
  const rows = $derived.by(() => {
    const last = progress?.points.at(-1);
    if (!progress || !last) return [];
    return opponentsOf(progress).flatMap((opponent, entrant) => {
      const rate = winRateOf(last, opponent);
      return rate === undefined ? [] : { entrant, label: `vs ${opponentLabel(opponent)}`, winRate: rate.value };
    });
  });
</script>

<Card href={trainingPath(id)} title={id} state={stateOf(training)} {updatedAt} {problem}>
  {#if progress}
    <p class="note">{describePlan(progress.plan)}</p>
    {#if progress.status !== 'finished'}<SampleBar {progress} />{/if}
  {/if}
  {#snippet aside()}
    {#if rows.length > 0}<WinRates label="Latest win rates" {rows} />{/if}
  {/snippet}
</Card>
