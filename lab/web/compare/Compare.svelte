<script lang="ts">
  import { untrack } from 'svelte';
  import Transport from '../match/Transport.svelte';
  import { viewerHref } from '../open/sources.ts';
  import { counted, formatCount } from '../text/wording.ts';
  import { stepIn } from './address.ts';
  import Changes from './Changes.svelte';
  import type { Comparison } from './comparison.ts';
  import type { Opened } from './open.ts';
  import Pair from './Pair.svelte';
  import { createPlayhead } from './playhead.svelte.ts';
  import ReplaySide from './ReplaySide.svelte';
  import Summary from './Summary.svelte';
  import Verdict from './Verdict.svelte';

  const { left, right, comparison }: { left: Opened; right: Opened; comparison: Comparison } = $props();
  const playhead = untrack(() =>
    createPlayhead(comparison, stepIn(location.search, comparison.steps) ?? comparison.firstStep),
  );
  const { step, playback } = $derived(playhead);
  const changes = $derived(comparison.changesAt(step));
  const sides = $derived([
    { name: 'left', ...left },
    { name: 'right', ...right },
  ]);
</script>

<svelte:window onkeydown={playhead.obey} />

<Pair viewing={left.viewing}>
  {#snippet boards()}
    {#each sides as { name, title, viewing } (name)}<ReplaySide {title} {viewing} position={playback.position} />{/each}
  {/snippet}
  {#snippet transport()}
    <Transport reel={comparison} {playback} onchange={(next) => (playhead.playback = next)} />
  {/snippet}

  <Verdict {comparison} {step} onjump={playhead.jump} />
  <Summary title="At step {formatCount(step)}">
    {#snippet tools()}
      <p class="note figure">
        {changes.length === 0 ? 'No field differs' : counted(changes.length, 'field differs', 'fields differ')}
      </p>
    {/snippet}
    {#each sides.filter(({ viewing }) => viewing.steps < step) as { name, viewing } (name)}
      <p class="note">The {name} waits at its last step, {formatCount(viewing.steps)}.</p>
    {/each}
    {#if changes.length > 0}
      <Changes label="Fields that differ now" heads={['Field', 'Left', 'Right']} {changes} rows={9} />
    {/if}
    <p class="note links">
      Debug this step:
      {#each sides as { name, source, viewing } (name)}
        <a href={viewerHref(source, Math.min(step, viewing.steps))}>the {name}</a>
      {/each}
    </p>
  </Summary>
</Pair>

<style>
  .links {
    display: flex;
    gap: 10px;
  }
</style>
