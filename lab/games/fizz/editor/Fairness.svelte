<script lang="ts">
  import { messageOf } from '../../../../sim/core/errors.ts';
  import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { runPath } from '../../../serve/protocol.ts';
  import { FAIRNESS_WORDS } from '../../../sweeps/report/naming.ts';
  import { stopRun } from '../../../web/client/api.ts';
  import Problem from '../../../web/form/Problem.svelte';
  import ProgressBar from '../../../web/run/ProgressBar.svelte';
  import Icon from '../../../web/shell/Icon.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import SpawnChart from '../../../web/sweep/SpawnChart.svelte';
  import { formatCount } from '../../../web/text/wording.ts';
  import { USUAL_TRIAL_MATCHES, describeFairness, startTrial, type Trial, type TrialNews } from './fairness.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    draft: MapDraft;
    canPlay: boolean;
    trial: Trial | undefined;
    news: TrialNews | undefined;
    /** Whether the trial is of the draft as it is now. */
    isCurrent: boolean;
    /** Why there is no fresh news. */
    failure: string | undefined;
    ontrial: (trial: Trial) => void;
  }
  const { draft, canPlay, trial, news, isCurrent, failure, ontrial }: Props = $props();

  const TONES = { met: 'good', undecided: 'unsure', missed: 'bad' } as const;
  /** Halves the intervals. */
  const MORE_MATCHES = 4;

  let refusal = $state<string>();
  let isAsking = $state(false);

  const run = $derived(news?.run);
  const point = $derived(news?.point);
  const verdict = $derived(isCurrent && run?.state === 'finished' ? point?.fairness : undefined);
  const matches = $derived(
    trial && isCurrent && run ? trial.matches * (verdict === 'undecided' ? MORE_MATCHES : 1) : USUAL_TRIAL_MATCHES,
  );

  async function ask(request: () => Promise<unknown>): Promise<void> {
    [refusal, isAsking] = [undefined, true];
    await request().catch((error) => (refusal = messageOf(error)));
    isAsking = false;
  }

  async function test(): Promise<void> {
    const [tested, count] = [draft, matches];
    // The lab plays one run at a time, and this one would wait behind the last.
    if (run?.canStop) await stopRun(run.id);
    ontrial(await startTrial(tested, count));
  }
</script>

<Panel title="Spawn fairness">
  {#snippet tools()}
    {#if verdict}<Verdict tone={TONES[verdict]}>{FAIRNESS_WORDS[verdict]}</Verdict>{/if}
  {/snippet}
  <div class="parts">
    {#if verdict && point}
      <p>{describeFairness(point, draft.grid)}</p>
    {:else if point && !isCurrent}
      <p class="note">The map has changed since this test.</p>
    {:else if run?.state === 'queued'}
      <p class="note">Waiting for the lab's current run to end.</p>
    {:else}
      <p class="note">Is any spawn favoured? Normal bots play {formatCount(matches)} rounds on the map to find out.</p>
    {/if}
    {#if point}<div class={{ stale: !isCurrent }}><SpawnChart {point} /></div>{/if}
    {#if run?.summary && isCurrent && run.state !== 'finished'}<ProgressBar summary={run.summary} />{/if}
    <div class="actions">
      {#if run?.canStop && isCurrent}
        <button class="button" onclick={() => ask(() => stopRun(run.id))}><Icon name="stop" />Stop</button>
      {:else if verdict === undefined || verdict === 'undecided'}
        <button class="button" disabled={!canPlay || isAsking} onclick={() => ask(test)}>
          <Icon name="flask" />{verdict ? `Play ${formatCount(matches)} rounds` : 'Test the spawns'}
        </button>
        {#if !canPlay}<span class="note">Mend the errors first.</span>{/if}
      {/if}
      {#if run}<a href={runPath(run.id)}>Charts and replays</a>{/if}
    </div>
  </div>
  <Problem message={refusal ?? failure ?? run?.problem ?? undefined} />
</Panel>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-size: 0.8125rem;
  }

  .stale {
    filter: grayscale(1);
    opacity: 0.55;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
  }

  a {
    font-weight: 600;
  }
</style>
