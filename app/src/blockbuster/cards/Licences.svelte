<script lang="ts">
  import { LICENCES } from '../../core/licences.ts';
  import Card from './Card.svelte';

  const { onback }: { onback: () => void } = $props();
</script>

<Card name="licences" see={0.2}>
  <h1>Licences</h1>
  <div class="rows"><button class="row" data-primary onclick={onback}>Back</button></div>
  <div class="panel">
    {#each LICENCES as { name, identifier, text } (name)}
      <details><summary>{name} ({identifier})</summary>{text}</details>
    {/each}
  </div>
</Card>

<style>
  details {
    font-size: 0.85rem;
    text-align: left;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  summary {
    min-height: var(--target);
    align-content: center;
  }
</style>
