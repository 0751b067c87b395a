<!-- All that a sweep's page shows once a match has been played. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { formatQuery, matchPath, runPath } from '../../serve/protocol.ts';
  import { mapFigures, spawnFigures, sweepFigures, type Figure } from '../../sweeps/charts/figures.ts';
  import { sceneOf } from '../../sweeps/charts/scene.ts';
  import { warningsOf } from '../../sweeps/report/answers.ts';
  import { everyPoint, type Focus } from '../../sweeps/report/focus.ts';
  import { placeName } from '../../sweeps/report/naming.ts';
  import type { SweepSummary } from '../../sweeps/types.ts';
  import { live } from '../client/live.svelte.ts';
  import { fetchFocus } from '../client/sweeps.ts';
  import Loaded from '../shell/Loaded.svelte';
  import Notice from '../shell/Notice.svelte';
  import { parseView, type View } from './address.ts';
  import Answers from './Answers.svelte';
  import FigureCard from './FigureCard.svelte';
  import InsideRounds from './InsideRounds.svelte';
  import Lens from './Lens.svelte';
  import MetricTable from './MetricTable.svelte';
  import PointMatches from './PointMatches.svelte';
  import PointTable from './PointTable.svelte';
  import TargetTable from './TargetTable.svelte';

  const LIVE_REFRESH_MS = 700;
  const MAX_LISTED_FAULTS = 3;

  const { id, labels, summary }: { id: string; labels: readonly string[]; summary: SweepSummary } = $props();
  const view = $derived(parseView(page.url.search));
  // Texts, so that neither a new summary nor a turn of the axes fetches it all again.
  const asked = $derived(formatQuery({ metric: view.metric, map: view.map, point: view.point }));
  const stage = $derived(summary.status === 'running' ? 'running' : `at ${summary.matches}`);

  const focused = live<Focus>(() => {
    const [choice, refreshMs] = [parseView(asked), stage === 'running' ? LIVE_REFRESH_MS : null];
    return { load: () => fetchFocus(id, choice), refreshMs: () => refreshMs };
  });

  function show(change: View): void {
    void goto(runPath(id) + formatQuery({ ...view, ...change }), {
      replaceState: true,
      keepFocus: true,
      noScroll: true,
    });
  }

  function chart(metric: string): void {
    show({ metric });
    scrollTo({ top: 0 });
  }
</script>

<Loaded reading={focused.reading} what="sweep" exit={{ href: runPath(id), label: 'The whole sweep' }}>
  {#snippet children(focus)}
    {const { results, point } = $derived(focus)}
    {const scene = $derived(sceneOf(focus, view))}
    {const hasOthers = $derived(everyPoint(results).length > 1)}
    {const open = (chosen = view.point ?? point.id): void => show({ point: chosen, matches: 1 })}

    {#snippet cards(figures: readonly Figure[])}
      {#if figures.length > 0}
        <div class="figures">
          {#each figures as figure, index (index)}
            <FigureCard
              {figure}
              {focus}
              onchoose={(chosen, map) => show({ point: chosen, ...(figure.isOfPoint ? { map } : {}) })}
              onopen={() => open()}
            />
          {/each}
        </div>
      {/if}
    {/snippet}

    {#each results.faults.slice(0, MAX_LISTED_FAULTS) as { match, bot, step, message }, index (index)}
      <Notice tone="caution">
        {bot} failed in step {step} of <a href={matchPath(id, match)}>match {match}</a>: {message}
      </Notice>
    {/each}
    <Lens {scene} onview={show} />
    <Answers {focus} onchoose={(chosen) => show({ point: chosen })} onopen={() => open()} />
    {#each warningsOf(focus) as warning (warning)}<Notice tone="caution">{warning}</Notice>{/each}
    {@render cards(sweepFigures(scene))}
    {#if hasOthers}
      <PointTable {focus} onchoose={(chosen) => show({ point: chosen })} onopen={open} />
      <h2 class="part"><span>A closer look at</span> {placeName(focus)}</h2>
    {/if}
    {#if results.targets.length > 0}<TargetTable {focus} />{/if}
    {@render cards([...spawnFigures(scene), ...mapFigures(scene)])}
    <InsideRounds {id} {scene} {stage}>
      {#snippet children(figures)}{@render cards(figures)}{/snippet}
    </InsideRounds>
    <MetricTable {focus} onchoose={chart} />
    {#if view.matches && point.id === (view.point ?? point.id)}
      <PointMatches {id} {labels} {focus} page={view.matches} onpage={(matches) => show({ matches })} />
    {/if}
  {/snippet}
</Loaded>

<style>
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  @media (min-width: 900px) {
    .figures {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .part {
    margin-top: 16px;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }

  .part span {
    color: var(--soft-ink);
    font-weight: 500;
  }
</style>
