<script lang="ts">
  import { goto } from '$app/navigation';
  import type { TournamentRequest } from '../../runs/types.ts';
  import { runPath } from '../../serve/protocol.ts';
  import { startRun } from '../client/api.ts';
  import type { FormKind } from './draft.ts';
  import FormPage from './FormPage.svelte';
  import TournamentForm from './TournamentForm.svelte';

  const WORDS: Readonly<Record<FormKind, readonly [title: string, about: string]>> = {
    tournament: ['New tournament', 'Every line-up plays every map from every seat, on the same seeds.'],
    gauntlet: ['New gauntlet', 'One bot meets each of a field, on every map and from every seat.'],
    sprt: ['New sequential test', 'Two bots play only until it is clear whether the new one is stronger.'],
  };

  const { kind }: { kind: FormKind } = $props();

  async function start(request: TournamentRequest): Promise<void> {
    await goto(runPath((await startRun(request)).id));
  }
</script>

<FormPage {kind} title={WORDS[kind][0]} about="{WORDS[kind][1]} Asking for a run again resumes it.">
  {#snippet form(offer)}<TournamentForm {kind} {offer} onstart={start} />{/snippet}
</FormPage>
