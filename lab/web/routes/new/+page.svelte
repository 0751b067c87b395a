<script lang="ts">
  import { goto } from '$app/navigation';
  import type { TournamentRequest } from '../../../runs/types.ts';
  import { runPath } from '../../../serve/protocol.ts';
  import { fetchGames, startRun } from '../../client/api.ts';
  import { live } from '../../client/live.svelte.ts';
  import TournamentForm from '../../form/TournamentForm.svelte';
  import Loaded from '../../shell/Loaded.svelte';
  import PageHead from '../../shell/PageHead.svelte';

  const games = live(() => ({ load: fetchGames }));
  let chosen = $state(0);

  async function start(request: TournamentRequest): Promise<void> {
    await goto(runPath((await startRun(request)).id));
  }
</script>

<PageHead title="New tournament">
  Every line-up plays every map from every seat, on the same seeds. Asking for a run again resumes it.
  {#snippet actions()}
    {const offers = $derived(games.reading.value ?? [])}
    {#if offers.length > 1}
      <select class="input" aria-label="Game" bind:value={chosen}>
        {#each offers as { id, title }, index (id)}<option value={index}>{title}</option>{/each}
      </select>
    {/if}
  {/snippet}
</PageHead>

<Loaded reading={games.reading} what="form">
  {#snippet children(offers)}
    {#key chosen}<TournamentForm offer={offers[chosen]} onstart={start} />{/key}
  {/snippet}
</Loaded>
