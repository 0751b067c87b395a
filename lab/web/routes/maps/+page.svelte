<script lang="ts">
  import { page } from '$app/state';
  import { DEFAULT_GAME } from '../../../../sim/index.ts';
  import { loadMapEditor } from '../../../games/pages.ts';
  import { live } from '../../client/live.svelte.ts';
  import Loaded from '../../shell/Loaded.svelte';

  const game = $derived(page.url.searchParams.get('game') ?? DEFAULT_GAME);
  const editor = live(() => {
    const id = game;
    return { load: () => loadMapEditor(id) };
  });
</script>

<Loaded reading={editor.reading} what="map editor">
  {#snippet children(Editor)}<Editor />{/snippet}
</Loaded>
