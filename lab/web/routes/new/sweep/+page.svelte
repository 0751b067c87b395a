<script lang="ts">
  import { goto } from '$app/navigation';
  import { runPath } from '../../../../serve/protocol.ts';
  import type { SweepRequest } from '../../../../sweeps/types.ts';
  import { fetchGames } from '../../../client/api.ts';
  import { live } from '../../../client/live.svelte.ts';
  import { startSweep } from '../../../client/sweeps.ts';
  import Loaded from '../../../shell/Loaded.svelte';
  import PageHead from '../../../shell/PageHead.svelte';
  import SweepForm from '../../../sweep/form/SweepForm.svelte';

  const games = live(() => ({ load: fetchGames }));
  let chosen = $state(0);

  async function start(request: SweepRequest): Promise<void> {
    await goto(runPath((await startSweep(request)).id));
  }
</script>

<PageHead title="New sweep">
  Bots play the game with each of your changes and without them, on the same seeds, and the lab charts the difference.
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
    {#key chosen}<SweepForm offer={offers[chosen]} onstart={start} />{/key}
  {/snippet}
</Loaded>
