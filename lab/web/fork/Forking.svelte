<!-- Leads from choosing a fork to playing it, and back. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { stepIn } from '../compare/address.ts';
  import { viewerHref } from '../open/sources.ts';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import PageHead from '../shell/PageHead.svelte';
  import { formatCount, lineUp } from '../text/wording.ts';
  import { firstDraft, listChanges } from './draft.ts';
  import type { Driver } from './driver.ts';
  import ForkActions from './ForkActions.svelte';
  import ForkPlay from './ForkPlay.svelte';
  import ForkSetup from './ForkSetup.svelte';
  import type { ForkKit } from './kit.ts';
  import { progressOf, startDriver, type Progress } from './progress.ts';

  const { kit, earlier }: { kit: ForkKit; earlier: Progress | undefined } = $props();
  const { viewing, bots, title, source } = untrack(() => kit);
  let draft = $state(
    untrack(() => earlier?.draft) ?? firstDraft(viewing.script, bots, stepIn(location.search, viewing.steps) ?? 0),
  );
  let driver = $state.raw<Driver | undefined>(untrack(() => earlier?.inputs && startDriver(kit, earlier)));

  export function capture(): Progress {
    return progressOf(kit, $state.snapshot(draft), driver?.take);
  }

  function start(isPlaying: boolean): void {
    driver = startDriver(kit, capture());
    if (isPlaying) driver.play();
    scrollTo(0, 0);
  }

  function stop(): void {
    driver?.take.dispose();
    driver = undefined;
  }

  onDestroy(() => driver?.take.dispose());
</script>

{#if driver}
  {const { take } = $derived(driver)}
  <PageHead title="Fork at step {formatCount(draft.step)}">
    {[title, ...listChanges(viewing.script, bots, draft)].join(' · ')}
    {#snippet actions()}
      <button class="button" onclick={stop}><span>Change <span class="wide-only">the fork</span></span></button>
      <ForkActions {kit} {take} />
    {/snippet}
  </PageHead>
  <ForkPlay original={viewing} {driver} personSeat={draft.holders.indexOf('keyboard')} />
{:else}
  <PageHead title="Fork {lineUp(viewing.replay.players)}">
    {title} · {viewing.config.map.name} · seed “{viewing.replay.seed}”
    {#snippet actions()}
      <a class="button" href={viewerHref(source, draft.step)}><Icon name="left" />Debugger</a>
    {/snippet}
  </PageHead>
  {#if kit.damage}<Notice tone="caution">{kit.damage}</Notice>{/if}
  <ForkSetup {kit} bind:draft onstart={start} />
{/if}
