<script lang="ts">
  import { page } from '$app/state';
  import Blank from '../shell/Blank.svelte';

  const isMissing = $derived(page.status === 404);
  const title = $derived(isMissing ? 'No such page' : 'This page did not load');
</script>

<svelte:head><title>{title} · Fizzlab</title></svelte:head>

<Blank {title} isSpilt>
  {#if isMissing}
    There is nothing at <code>{page.url.pathname}</code>.
  {:else}
    Check that the lab is still running, then reload.
  {/if}
  {#snippet actions()}<a class="button" href="/">All runs</a>{/snippet}
</Blank>
