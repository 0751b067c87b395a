<script lang="ts">
  import type { SeasonView } from '../../season/types.ts';
  import { call, fetchRuns } from '../client/api.ts';
  import { live } from '../client/live.svelte.ts';
  import { isActive } from '../run/standings.ts';
  import { orderRuns } from '../runs/order.ts';
  import RunCard from '../runs/RunCard.svelte';
  import SeasonCard from '../season/SeasonCard.svelte';
  import Blank from '../shell/Blank.svelte';
  import Icon from '../shell/Icon.svelte';
  import Loaded from '../shell/Loaded.svelte';
  import PageHead from '../shell/PageHead.svelte';

  const runs = live(() => ({ load: fetchRuns, refreshMs: (list) => (list.some(isActive) ? 1000 : 3000) }));
  const seasons = live(() => ({ load: () => call<SeasonView[]>('/seasons'), refreshMs: () => 3000 }));
  const leagues = $derived(seasons.reading.value ?? []);
</script>

{#snippet create()}
  <a class="button primary" href="/new"><Icon name="plus" />New tournament</a>
  <a class="button" href="/new/sweep"><Icon name="flask" />New sweep</a>
{/snippet}

<PageHead title="Runs">Tournaments, sweeps and league seasons, started here or from the command line.</PageHead>

<Loaded reading={runs.reading} what="list of runs">
  {#snippet children(list)}
    {#each leagues as view (view.id)}<SeasonCard {view} />{/each}
    {#each orderRuns(list) as run (run.id)}<RunCard {run} />{/each}
    {#if list.length + leagues.length === 0}
      <Blank title="No runs yet" actions={create}>
        Set some bots against each other and watch their ratings settle, or change a rule and see what it does. Runs
        that you start from the command line appear here too.
      </Blank>
    {/if}
  {/snippet}
</Loaded>
