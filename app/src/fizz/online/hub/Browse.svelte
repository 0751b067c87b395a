<script lang="ts">
  import { onMount } from 'svelte';
  import { PACKS } from '../../../../../sim/fizz/maps/shipped.generated.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { equippedOutfit } from '../../save/save.ts';
  import ChuggerView from '../../shell/ChuggerView.svelte';
  import { arenaName } from '../../shell/names.ts';
  import Notice from '../Notice.svelte';
  import { attempt, network, online } from '../service.ts';
  import { t } from '../strings/hub.ts';
  import { reasons } from '../strings/reasons.ts';
  import { abandonJoin, host } from './joining.ts';
  import ListingRow from './ListingRow.svelte';
  import { isFull, Listings, NO_FILTERS, PING_BANDS_MS, REFRESH_MS, type Listing } from './listings.ts';
  import { listenToPull } from './pull.ts';

  const listings = new Listings(network);
  const { rows, isRefreshing, failure } = $derived(listings.state.get());
  const { joining, maps } = $derived(online.get());
  let filters = $state({ ...NO_FILTERS });
  let pull = $state(0);
  const isFiltered = $derived(filters.pack !== null || filters.hasSpace || filters.underPingMs !== null);

  const refresh = (): void => void listings.refresh(filters);

  onMount(() => abandonJoin);
  // It runs again when a filter changes.
  $effect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function followPull(element: HTMLElement): () => void {
    return listenToPull(element.closest('[data-scroller]')!, (share) => (pull = share), refresh);
  }

  /** A row that has filled or closed meanwhile says so, and the list is brought up to date. */
  async function choose(row: Listing): Promise<void> {
    if (isFull(row) || !(await attempt(network.joinRoom(row.id, equippedOutfit())))) refresh();
  }
</script>

<Screen title={t.openLobbies}>
  {#snippet corner()}<Button icon="refresh" aria-label={t.refresh} onclick={refresh} />{/snippet}

  <div class="pull" style:--pull={pull} data-decoration {@attach followPull}>
    <span class={{ whole: pull === 1 }}><Icon name="refresh" /></span>
  </div>

  <Panel>
    <div class="filters" role="group" aria-label={t.filters}>
      <Segmented
        label={t.arena}
        isLabelHidden
        options={[{ value: null, label: t.all }, ...PACKS.map(({ id }) => ({ value: id, label: arenaName(id) }))]}
        value={filters.pack}
        onchange={(pack) => (filters.pack = pack)}
      />
      <Segmented
        label={t.ping}
        isLabelHidden
        options={[{ value: null, label: t.anyPing }, ...PING_BANDS_MS.map((ms) => ({ value: ms, label: t.under(ms) }))]}
        value={filters.underPingMs}
        onchange={(ms) => (filters.underPingMs = ms)}
      />
      <Toggle label={t.hasSpace} checked={filters.hasSpace} onchange={(hasSpace) => (filters.hasSpace = hasSpace)} />
    </div>
  </Panel>

  {#if failure !== null && failure !== 'cancelled'}
    <Notice icon="warning" text={reasons.failures[failure]}>
      <Button size="small" onclick={refresh}>{t.retry}</Button>
    </Notice>
  {/if}

  {#if rows !== null && rows.length > 0}
    <ul aria-busy={isRefreshing}>
      {#each rows as row (row.id)}
        {const map = $derived(maps.find(({ name }) => name === row.map) ?? null)}
        <li><ListingRow {row} {map} disabled={joining !== null} onclick={() => choose(row)} /></li>
      {/each}
    </ul>
  {:else if failure === null}
    <div class="empty">
      <div class="chugger"><ChuggerView outfit={equippedOutfit()} state={rows === null ? 'run' : 'idle'} /></div>
      <h2 class="outlined">{rows === null ? t.looking : isFiltered ? t.noneFit : t.nobody}</h2>
      {#if rows !== null && isFiltered}
        <Button size="small" onclick={() => (filters = { ...NO_FILTERS })}>{t.clearFilters}</Button>
      {:else if rows !== null}
        <p>{t.nobodyAdvice}</p>
        <Button size="small" icon="play" onclick={() => attempt(network.quickMatch(equippedOutfit()))}>
          {t.quickMatch}
        </Button>
      {/if}
    </div>
  {/if}

  {#snippet footer()}
    <Button tone="sun" icon="plus" isWide disabled={joining !== null} onclick={() => host('public')}>{t.host}</Button>
  {/snippet}
</Screen>

<style>
  .pull {
    display: grid;
    place-content: center;
    height: calc(var(--pull) * 3rem);
    margin-bottom: -0.75rem;
    overflow: hidden;
    font-size: 1.5rem;
  }

  .pull span {
    display: flex;
    rotate: calc(var(--pull) * 0.75turn);
  }

  .whole {
    color: var(--sun);
  }

  .filters {
    display: grid;
    gap: 0.3rem;
    margin-block: -0.2rem -0.45rem;
  }

  ul {
    display: grid;
    gap: 0.6rem;
  }

  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    color: #fff;
    text-align: center;
  }

  .chugger {
    width: 100%;
    height: clamp(5rem, 100vh - 35rem, 13rem);
  }

  h2 {
    font-size: 1.4rem;
  }
</style>
