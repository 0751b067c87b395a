<!-- The card report as a page: change numbers, play battles, and see every card's win rate. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { messageOf } from '../../../../sim/core/errors.ts';
  import { fetchRun, stopRun } from '../../../web/client/api.ts';
  import { live } from '../../../web/client/live.svelte.ts';
  import { fetchSweep, startSweep } from '../../../web/client/sweeps.ts';
  import Notice from '../../../web/shell/Notice.svelte';
  import PageHead from '../../../web/shell/PageHead.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import { formatCount, sentence } from '../../../web/text/wording.ts';
  import { RATED, reportOf, requestReport, USUAL_BATTLES } from './findings.ts';
  import Ratings from './Ratings.svelte';
  import { formatBand, formatInterval, formatShare } from './wording.ts';
  import Workbench from './Workbench.svelte';
  import { changedKnobs, rulesWith, type Edits } from './workbench.ts';

  const REFRESH_MS = 700;

  const id = $derived(page.url.searchParams.get('run'));
  const run = live(() => {
    const wanted = id;
    return {
      load: async () => (wanted === null ? null : { ...(await fetchRun(wanted)), results: await fetchSweep(wanted) }),
      refreshMs: (value) => (value?.state === 'running' || value?.state === 'queued' ? REFRESH_MS : null),
    };
  });
  const { results, state: status, changedKnobs: played } = $derived({ ...run.reading.value });
  const report = $derived(reportOf(results?.points[0].metrics ?? {}));
  const isPlaying = $derived(status === 'running' || status === 'queued');

  let bot = $state('search');
  let battles = $state(USUAL_BATTLES);
  let chosen = $state(RATED.cards[0].id);
  let typed = $state.raw<Edits>();
  let refusal = $state<string>();
  const edits = $derived(typed ?? played ?? {});
  const problem = $derived(refusal ?? run.reading.failure?.message ?? run.reading.value?.problem);

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      const started = await startSweep(requestReport(bot, battles, { seed: '1', knobs: changedKnobs(edits) }));
      refusal = undefined;
      await goto(`/cards?run=${encodeURIComponent(started.id)}`, { noScroll: true, keepFocus: true });
      run.refresh();
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<div class="stack">
  <PageHead title="Brimstone's cards">
    Equal bots fight with random loadouts. A card's rate counts the battles in which only one side brought it.
  </PageHead>
  <form class="card" onsubmit={play}>
    <label>
      Both sides <select class="input" bind:value={bot}><option>search</option><option>greedy</option></select>
    </label>
    <label>Battles <input class="input" type="number" min="1" max="1000000" required bind:value={battles} /></label>
    <button class="button primary">Play</button>
    {#if id !== null && isPlaying}<button class="button" type="button" onclick={() => stopRun(id)}>Stop</button>{/if}
    {#if id !== null && results}
      <p class="note" role="status">
        {formatCount(results.matches)} of {formatCount(results.plannedMatches)} battles of {results.lineUps[0][0]}.
        <a href="/runs/{encodeURIComponent(id)}">Charts, and battles to watch</a>
      </p>
    {/if}
  </form>
  {#if problem}<Notice>{sentence(problem)}</Notice>{/if}
  <div class="columns">
    <Panel
      title="Win rates"
      note="With 95% intervals. The shaded band is 40 to 60%. Choose a row to change its numbers."
    >
      <Ratings {report} {chosen} onchoose={(card) => (chosen = card)} />
    </Panel>
    <div class="stack side">
      <Workbench rules={rulesWith(edits)} {chosen} {edits} onedit={(next) => (typed = next)} />
      {#each report.gates as gate (gate.name)}
        <Panel title="{gate.label}: {formatShare(gate.mean)}">
          <p class="note">
            {formatInterval(gate)}. The target is {formatBand(gate)}, which {gate.holds ? 'holds' : 'is missed'}.
          </p>
        </Panel>
      {/each}
    </div>
  </div>
</div>

<style>
  form,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 14px;
  }

  .input {
    width: 8rem;
  }

  .columns {
    display: grid;
    gap: var(--gap);
    align-items: start;
  }

  @media (min-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }

    .side {
      position: sticky;
      top: var(--gap);
    }
  }
</style>
