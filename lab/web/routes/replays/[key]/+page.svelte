<script lang="ts">
  import { page } from '$app/state';
  import ReplayPage from '../../../debug/ReplayPage.svelte';
  import { fileSource } from '../../../open/sources.ts';
</script>

{#key page.url.search}
  <ReplayPage source={fileSource(page.params.key ?? '')} what="replay" home={{ href: '/replays', label: 'Replays' }} />
{/key}
