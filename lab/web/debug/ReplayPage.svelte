<script lang="ts">
  import { live } from '../client/live.svelte.ts';
  import Loaded from '../shell/Loaded.svelte';
  import Debugger from './Debugger.svelte';
  import { openStudy } from './study.ts';

  /** `home` is the page that lists this replay. */
  const { source, what, home }: { source: string; what: string; home: { href: string; label: string } } = $props();
  const opened = live(() => ({ load: () => openStudy(source) }));
</script>

<svelte:head><title>Replay · Fizzlab</title></svelte:head>

<Loaded reading={opened.reading} {what} exit={home}>
  {#snippet children(study)}<Debugger {study} {home} />{/snippet}
</Loaded>
