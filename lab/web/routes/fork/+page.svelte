<script lang="ts">
  import type { Snapshot } from '@sveltejs/kit';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { opening } from '../../compare/opening.svelte.ts';
  import SourcePick from '../../compare/SourcePick.svelte';
  import Forking from '../../fork/Forking.svelte';
  import { loadKit } from '../../fork/kit.ts';
  import type { Progress } from '../../fork/progress.ts';
  import Loaded from '../../shell/Loaded.svelte';
  import PageHead from '../../shell/PageHead.svelte';

  const source = $derived(page.url.searchParams.get('source'));
  const original = opening(() => source, loadKit);
  let forking = $state<{ capture(): Progress }>();
  let earlier = $state.raw<Progress>();

  export const snapshot: Snapshot<Progress | undefined> = {
    capture: () => forking?.capture() ?? earlier,
    restore: (progress) => (earlier = progress),
  };
</script>

<svelte:head><title>Fork · Fizzlab</title></svelte:head>

{#if source === null}
  <PageHead title="Fork">Take over a replay at any step, and see what would have happened.</PageHead>
  <div class="card stack">
    <SourcePick label="Choose a replay" onpick={(picked) => goto(`/fork?source=${encodeURIComponent(picked)}`)} />
  </div>
{:else}
  <Loaded reading={original.reading} what="replay">
    {#snippet children(kit)}
      {#key earlier}
        <Forking {kit} earlier={earlier?.source === kit.source ? earlier : undefined} bind:this={forking} />
      {/key}
    {/snippet}
  </Loaded>
{/if}
