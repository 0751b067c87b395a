<script lang="ts">
  import { loadCardsPage } from '../../../games/pages.ts';
  import { live } from '../../client/live.svelte.ts';
  import Loaded from '../../shell/Loaded.svelte';

  const loaded = live(() => ({ load: loadCardsPage }));
</script>

<Loaded reading={loaded.reading} what="page">
  {#snippet children(Page)}<Page />{/snippet}
</Loaded>
