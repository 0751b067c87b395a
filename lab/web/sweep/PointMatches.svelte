<script lang="ts">
  import type { Focus } from '../../sweeps/report/focus.ts';
  import { placeName } from '../../sweeps/report/naming.ts';
  import { fetchMatches } from '../client/api.ts';
  import { live } from '../client/live.svelte.ts';
  import { PAGE_MATCHES } from '../run/match-filter.ts';
  import MatchTable from '../run/MatchTable.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import Loaded from '../shell/Loaded.svelte';

  const LIVE_REFRESH_MS = 1000;

  interface Props {
    id: string;
    labels: readonly string[];
    focus: Focus;
    page: number;
    /** With no page, the list is closed. */
    onpage: (page: number | undefined) => void;
  }
  const { id, labels, focus, page, onpage }: Props = $props();
  // Each on its own, or every new focus would fetch the list again.
  const point = $derived(focus.point.id);
  const map = $derived(focus.map ?? undefined);
  const refreshMs = $derived(focus.results.status === 'running' ? LIVE_REFRESH_MS : null);

  const matches = live(() => {
    const query = { point, map, offset: (page - 1) * PAGE_MATCHES, limit: PAGE_MATCHES };
    const waitMs = refreshMs;
    return { load: () => fetchMatches(id, query), refreshMs: () => waitMs };
  });
</script>

<Dialog title="Matches: {placeName(focus)}" isWide onclose={() => onpage(undefined)}>
  <Loaded reading={matches.reading} what="list of matches">
    {#snippet children(listed)}<MatchTable runId={id} {labels} {listed} {page} {onpage} />{/snippet}
  </Loaded>
</Dialog>
