<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { runPath } from '../../../../serve/protocol.ts';
  import type { SweepRequest } from '../../../../sweeps/types.ts';
  import { fetchGames } from '../../../client/api.ts';
  import { live } from '../../../client/live.svelte.ts';
  import { startSweep } from '../../../client/sweeps.ts';
  import Loaded from '../../../shell/Loaded.svelte';
  import PageHead from '../../../shell/PageHead.svelte';
  import SweepForm from '../../../sweep/form/SweepForm.svelte';
  import { formAddress, recall, remember } from '../../../sweep/memory.ts';

  const games = live(() => ({ load: fetchGames }));
  const from = $derived(page.url.searchParams.get('from') ?? '');
  let chosen = $state(0);

  async function start(request: SweepRequest): Promise<void> {
    const { id } = await startSweep(request);
    remember(id, request);
    // Back then returns to the form as it was filled in.
    await goto(formAddress(id), { replaceState: true });
    await goto(runPath(id));
  }
</script>

<PageHead title="New sweep">
  Bots play the game with each of your changes and without them, on the same seeds, and the lab charts the difference.
  {#snippet actions()}
    {const offers = $derived(games.reading.value ?? [])}
    {#if offers.length > 1 && from === ''}
      <select class="input" aria-label="Game" bind:value={chosen}>
        {#each offers as { id, title }, index (id)}<option value={index}>{title}</option>{/each}
      </select>
    {/if}
  {/snippet}
</PageHead>

<Loaded reading={games.reading} what="form">
  {#snippet children(offers)}
    {const earlier = $derived(recall(from))}
    {const offer = $derived(offers.find(({ id }) => id === earlier?.game) ?? offers[chosen])}
    {#key `${offer.id} ${from}`}<SweepForm {offer} {earlier} onstart={start} />{/key}
  {/snippet}
</Loaded>
