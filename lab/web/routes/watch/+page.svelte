<script lang="ts">
  import { page } from '$app/state';
  import { openShow } from '../../broadcast/show.ts';
  import Stage from '../../broadcast/Stage.svelte';
  import { live } from '../../client/live.svelte.ts';
  import Loaded from '../../shell/Loaded.svelte';
  import Notice from '../../shell/Notice.svelte';

  const source = $derived(page.url.searchParams.get('source') ?? '');
  const opened = live(() => {
    const wanted = source;
    return { load: () => openShow(wanted) };
  });
</script>

<svelte:head><title>Broadcast · Fizzlab</title></svelte:head>

<Loaded reading={opened.reading} what="match">
  {#snippet children(show)}
    {#if show.damage}<Notice tone="caution"><b>This replay is damaged.</b> {show.damage}</Notice>{/if}
    {#key show}<Stage {show} />{/key}
  {/snippet}
</Loaded>
