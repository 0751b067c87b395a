<!-- All that a run's page shows once a match has been played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { RunSummary } from '../../runs/types.ts';
  import { matchPath } from '../../serve/protocol.ts';
  import LineChart from '../chart/LineChart.svelte';
  import { fetchMatches } from '../client/api.ts';
  import { live } from '../client/live.svelte.ts';
  import Notice from '../shell/Notice.svelte';
  import Panel from '../shell/Panel.svelte';
  import { counted, formatCount, sentence } from '../text/wording.ts';
  import { plotRatings } from './convergence.ts';
  import Endings from './Endings.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import { formatFilter, parseFilter, queryOf, type MatchFilter } from './match-filter.ts';
  import MatchFilters from './MatchFilters.svelte';
  import MatchTable from './MatchTable.svelte';
  import Rivalries from './Rivalries.svelte';
  import SequentialTest from './SequentialTest.svelte';
  import Standings from './Standings.svelte';
  import { describeImbalance } from './standings.ts';

  const LIVE_REFRESH_MS = 1000;
  const MAX_ENTRANTS_SIDE_BY_SIDE = 5;

  const { id, summary }: { id: string; summary: RunSummary } = $props();
  let list: HTMLElement;

  const labels = $derived(summary.bots.map(({ label }) => label));
  const isRunning = $derived(summary.status === 'running');
  // The bots and maps of a run never change, and following the summary would fetch the list again with every poll.
  const filter = $derived(
    parseFilter(
      page.url.search,
      untrack(() => summary),
    ),
  );
  const matches = live(() => {
    const [query, refreshMs] = [queryOf(filter), isRunning ? LIVE_REFRESH_MS : null];
    return { load: () => fetchMatches(id, query), refreshMs: () => refreshMs };
  });

  function show(next: MatchFilter): Promise<void> {
    return goto(page.url.pathname + formatFilter(next), { replaceState: true, keepFocus: true, noScroll: true });
  }

  async function showPair(entrants: readonly number[]): Promise<void> {
    await show({ ...filter, entrants, page: 1 });
    if (entrants.length > 0) list.scrollIntoView({ block: 'nearest' });
  }
</script>

{#each summary.bots as { label, faults, matches: played }, entrant (entrant)}
  {const first = $derived(summary.faults.find((fault) => fault.entrant === entrant))}
  {#if faults > 0}
    <Notice tone="caution">
      {label} failed in {formatCount(faults)} of its {counted(played, 'match', 'matches')}.
      {#if first}
        First in step {first.step} of <a href={matchPath(id, first.match)}>match {first.match}</a>: {first.message}
      {/if}
    </Notice>
  {/if}
{/each}

{#if summary.gauntlet}
  <Panel
    title="{labels[0]} against the field"
    note="Each lead is in Elo, from those two bots' meetings alone. Ranges are 95% intervals."
  >
    <Rivalries rivalries={summary.gauntlet} bots={summary.bots} />
  </Panel>
{/if}

{#if summary.sprt}
  <SequentialTest test={summary.sprt} {summary} />
{:else}
  <Panel title="Standings" note="Elo ratings with a mean of 0. Ranges are 95% intervals. {describeImbalance(summary)}">
    <Standings bots={summary.bots} />
  </Panel>

  <div class={['pair', { crowded: labels.length > MAX_ENTRANTS_SIDE_BY_SIDE }]}>
    <Panel title="Ratings as matches come in" note="Each band narrows as its rating settles.">
      <LineChart
        plot={plotRatings(summary)}
        label="Each bot's rating and its interval, by matches played. The standings hold the latest values."
      />
    </Panel>
    <Panel title="Head to head" note="The row's score against the column. Choose a cell to list its matches.">
      <HeadToHead {summary} chosen={filter.entrants} onchoose={showPair} />
    </Panel>
  </div>
{/if}

<div class="pair uneven" bind:this={list}>
  <Panel title="Matches" note="Choose one to watch it.">
    {#snippet tools()}<MatchFilters {summary} {filter} onfilter={show} />{/snippet}
    {const { value: listed, failure } = $derived(matches.reading)}
    {#if failure && failure.kind !== 'gone'}
      <Notice>{sentence(failure.message)}</Notice>
    {:else if listed}
      <MatchTable runId={id} {labels} {listed} page={filter.page} onpage={(to) => show({ ...filter, page: to })} />
    {:else}
      <p class="note" role="status">Loading the matches</p>
    {/if}
  </Panel>
  <Panel title="How rounds ended" note={counted(summary.rounds, 'round')}><Endings {summary} /></Panel>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  @media (min-width: 980px) {
    .pair {
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    }

    .crowded {
      grid-template-columns: minmax(0, 1fr);
    }

    .uneven {
      grid-template-columns: minmax(0, 7fr) minmax(0, 3fr);
    }
  }
</style>
