<!-- Takes the place of the controls while the player is out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { t } from './strings.ts';

  const { reason, onleave, aside }: { reason: string; onleave?: () => void; aside?: Snippet } = $props();
</script>

<div class="spectating">
  <p role="status">{reason}</p>
  <div>
    {#if onleave !== undefined}<Button size="small" icon="exit" onclick={onleave}>{t.leave}</Button>{/if}
    {@render aside?.()}
  </div>
</div>

<style>
  .spectating {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.55em;
    height: 100%;
    padding: 0 0.5em;
    animation: pop-in 0.3s var(--spring);
  }

  p {
    padding: 0.25em 0.8em;
    border: 0.125em solid var(--ink);
    border-radius: 0.9em;
    background: var(--night);
    font: 400 1.1em / 1.15 var(--display);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .spectating div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }
</style>
