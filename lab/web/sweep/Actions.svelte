<script lang="ts">
  import { page } from '$app/state';
  import { formatQuery, sweepPath } from '../../serve/protocol.ts';
  import Icon from '../shell/Icon.svelte';
  import { parseView } from './address.ts';
  import { formAddress, recall } from './memory.ts';

  const { id }: { id: string } = $props();
  // The report leads with what the page shows.
  const query = $derived(formatQuery({ ...parseView(page.url.search), matches: undefined }));
</script>

{#if recall(id)}<a class="button" href={formAddress(id)}><Icon name="fork" />Change</a>{/if}
<a class="button" href="/api{sweepPath(id)}/results.csv" download><Icon name="download" />CSV</a>
<a class="button primary" href="/api{sweepPath(id)}/report.html{query}" download><Icon name="download" />Report</a>
