<!-- A page that a game adds. -->
<script lang="ts">
  import type { GamePage } from '../../../games/pages.ts';
  import { live } from '../../client/live.svelte.ts';
  import Loaded from '../../shell/Loaded.svelte';

  const { data }: { data: GamePage } = $props();
  const loaded = live(() => ({ load: data.load }));
</script>

<Loaded reading={loaded.reading} what="page">
  {#snippet children({ default: Page })}<Page />{/snippet}
</Loaded>
