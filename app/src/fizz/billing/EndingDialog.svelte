<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { sound } from '../sound/sound.ts';
  import Burst from '../progress/Burst.svelte';
  import Cubes from '../progress/Cubes.svelte';
  import type { Ending } from './checkout.ts';
  import { t, wordsFor } from './strings.ts';

  const { ending, onclose }: { ending: Ending; onclose: () => void } = $props();
  const { title, text } = $derived(wordsFor(ending));

  onMount(() => void (ending.outcome === 'credited' && sound.play('reward')));
</script>

<Dialog {title} {onclose}>
  {#if ending.outcome === 'credited'}<div><Cubes count={ending.cubes} isGain /><Burst /></div>{/if}
  <p>{text}</p>
  {#snippet actions()}
    <Button tone="sun" data-primary onclick={onclose}>{t.ok}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    position: relative;
    padding: 1.25rem 0;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--cream);
    font-size: 2.6rem;
  }
</style>
