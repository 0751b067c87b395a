<script lang="ts">
  import { goto } from '$app/navigation';
  import type { TournamentRequest } from '../../runs/types.ts';
  import { runPath } from '../../serve/protocol.ts';
  import { fetchGames, startRun } from '../client/api.ts';
  import { live } from '../client/live.svelte.ts';
  import Loaded from '../shell/Loaded.svelte';
  import PageHead from '../shell/PageHead.svelte';
  import type { FormKind } from './draft.ts';
  import Kinds from './Kinds.svelte';
  import TournamentForm from './TournamentForm.svelte';

  const WORDS: Readonly<Record<FormKind, readonly [title: string, about: string]>> = {
    tournament: ['New tournament', 'Every line-up plays every map from every seat, on the same seeds.'],
    gauntlet: ['New gauntlet', 'One bot meets each of a field, on every map and from every seat.'],
    sprt: ['New sequential test', 'Two bots play only until it is clear whether the new one is stronger.'],
  };

  const { kind }: { kind: FormKind } = $props();
  const games = live(() => ({ load: fetchGames }));
  let chosen = $state(0);

  async function start(request: TournamentRequest): Promise<void> {
    await goto(runPath((await startRun(request)).id));
  }
</script>

<PageHead title={WORDS[kind][0]}>
  {WORDS[kind][1]} Asking for a run again resumes it.
  {#snippet actions()}
    {const offers = $derived(games.reading.value ?? [])}
    {#if offers.length > 1}
      <select class="input" aria-label="Game" bind:value={chosen}>
        {#each offers as { id, title }, index (id)}<option value={index}>{title}</option>{/each}
      </select>
    {/if}
    <Kinds current={kind} />
  {/snippet}
</PageHead>

<Loaded reading={games.reading} what="form">
  {#snippet children(offers)}
    {#key chosen}<TournamentForm {kind} offer={offers[chosen]} onstart={start} />{/key}
  {/snippet}
</Loaded>
