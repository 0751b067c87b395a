<script lang="ts">
  import { page } from '$app/state';
  import { runPath } from '../../../../../../serve/protocol.ts';
  import ReplayPage from '../../../../../debug/ReplayPage.svelte';
  import { runSource } from '../../../../../open/sources.ts';

  const id = page.params.id ?? '';
  const source = runSource(id, page.params.index ?? '');
</script>

{#key page.url.search}
  <ReplayPage {source} what="match" home={{ href: runPath(id), label: 'Results' }} />
{/key}
