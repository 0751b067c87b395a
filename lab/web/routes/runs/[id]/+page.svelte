<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { messageOf } from '../../../../../sim/core/errors.ts';
  import { matchPath, type RunDetail } from '../../../../serve/protocol.ts';
  import { fetchRun, resumeRun, stopRun } from '../../../client/api.ts';
  import { live } from '../../../client/live.svelte.ts';
  import ProgressBar from '../../../run/ProgressBar.svelte';
  import Results from '../../../run/Results.svelte';
  import { testOf } from '../../../run/sequential.ts';
  import { describeLength, describeSetup, isActive, runTitle } from '../../../run/standings.ts';
  import StatePill from '../../../run/StatePill.svelte';
  import Blank from '../../../shell/Blank.svelte';
  import Icon from '../../../shell/Icon.svelte';
  import Loaded from '../../../shell/Loaded.svelte';
  import Notice from '../../../shell/Notice.svelte';
  import PageHead from '../../../shell/PageHead.svelte';
  import Actions from '../../../sweep/Actions.svelte';
  import SweepResults from '../../../sweep/SweepResults.svelte';
  import { sentence } from '../../../text/wording.ts';

  const id = page.params.id ?? '';
  const detail = live(() => ({ load: () => fetchRun(id), refreshMs: (run) => (isActive(run) ? 400 : 3000) }));
  let refusal = $state<string>();

  async function stopOrResume(run: RunDetail): Promise<void> {
    try {
      await (run.canStop ? stopRun(id) : resumeRun(id));
      refusal = undefined;
      // A run that never had its turn leaves nothing behind to show.
      if (run.state === 'queued' && run.summary === null) await goto('/');
      else detail.refresh();
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<svelte:head><title>Run · Fizzlab</title></svelte:head>

<Loaded reading={detail.reading} what="run">
  {#snippet children(run)}
    {const { summary, state, problem } = $derived(run)}
    <PageHead title={runTitle(run)}>
      <span class="state" role="status"><StatePill {state} /></span>
      {#if summary}
        {[describeLength(summary), ...describeSetup(summary, run)].join(' · ')}
      {/if}
      {#if state === 'running' && !run.canStop}· played by another process{/if}
      {#snippet actions()}
        {#if run.canStop || state === 'interrupted'}
          <button class="button" onclick={() => stopOrResume(run)}>
            <Icon name={run.canStop ? 'stop' : 'again'} size={14} />{run.canStop ? 'Stop' : 'Resume'}
          </button>
        {/if}
        {#if summary?.kind === 'sweep' && summary.matches > 0}
          <Actions {id} />
        {:else if summary && summary.matches > 0}
          <a class="button primary" href={matchPath(id, summary.matches - 1)}>
            <Icon name="play" size={14} />Watch a match
          </a>
        {/if}
      {/snippet}
    </PageHead>

    {#if refusal}<Notice>{sentence(refusal)}</Notice>{/if}
    {#if summary && problem}<Notice>{sentence(problem)}</Notice>{/if}
    {#if summary && state !== 'finished' && !testOf(summary)}<ProgressBar {summary} />{/if}

    {#if summary && summary.matches > 0}
      {#if summary.kind === 'sweep'}
        <SweepResults {id} labels={run.labels} {summary} />
      {:else}
        <Results {id} {summary} />
      {/if}
      <p class="note">
        Folder <code>{id}</code>
        {#if summary.digest}· Digest <code>{summary.digest}</code>{/if}
      </p>
    {:else if state === 'failed'}
      <Blank title="This run cannot be shown" isSpilt>{sentence(problem ?? '')}</Blank>
    {:else if state === 'queued'}
      <Blank title="Waiting for its turn">The lab plays one run at a time. This one starts by itself.</Blank>
    {:else if state === 'running'}
      <Blank title="Warming up">The charts appear with the first results.</Blank>
    {:else}
      <Blank title="No match was played">The run was stopped before its first result. Resume it to go on.</Blank>
    {/if}
  {/snippet}
</Loaded>

<style>
  .state {
    margin-right: 6px;
  }
</style>
