<script lang="ts">
  import { page } from '$app/state';
  import { trainingPath, type TrainingView } from '../../../../serve/training-view.ts';
  import { call } from '../../../client/api.ts';
  import { live } from '../../../client/live.svelte.ts';
  import StatePill from '../../../run/StatePill.svelte';
  import Blank from '../../../shell/Blank.svelte';
  import Loaded from '../../../shell/Loaded.svelte';
  import PageHead from '../../../shell/PageHead.svelte';
  import { sentence } from '../../../text/wording.ts';
  import Curves from '../../../training/Curves.svelte';
  import SampleBar from '../../../training/SampleBar.svelte';
  import { describePlan, stateOf } from '../../../training/wording.ts';

  const id = page.params.id ?? '';
  const training = live(() => ({
    load: () => call<TrainingView>(trainingPath(id)),
    refreshMs: ({ progress }) => (progress?.status === 'running' ? 1000 : 3000),
  }));
</script>

<svelte:head><title>Training · Fizzlab</title></svelte:head>

<Loaded reading={training.reading} what="training" exit={{ href: '/training', label: 'All trainings' }}>
  {#snippet children(view)}
    {const { progress, problem } = $derived(view)}
    <PageHead title={id}>
      <span class="state" role="status"><StatePill state={stateOf(view)} /></span>
      {#if progress}{describePlan(progress.plan)}{/if}
      {#if progress?.status === 'stopped'}· the command that started it resumes it{/if}
    </PageHead>

    {#if progress === null}
      <Blank title="This training cannot be shown" isSpilt>{sentence(problem ?? '')}</Blank>
    {:else}
      {#if progress.status !== 'finished'}<SampleBar {progress} />{/if}
      {#if progress.points.length > 0}
        <Curves {progress} />
      {:else if progress.status === 'running'}
        <Blank title="Warming up">The curves appear after the first iteration.</Blank>
      {:else}
        <Blank title="Nothing was learnt">The training was stopped before its first iteration ended.</Blank>
      {/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  .state {
    margin-right: 6px;
  }
</style>
