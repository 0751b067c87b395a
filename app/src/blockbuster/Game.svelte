<!-- Waits for the physics, which is most of the download. -->
<script lang="ts">
  import './theme.css';
  import { loadRapier } from '../../../sim/blockbuster/rapier.ts';
  import { installOffline } from '../core/native/offline.ts';
  import Playroom from './Playroom.svelte';

  let lacksWebGl = $state(false);
  installOffline();
</script>

{#snippet notice(text: string)}
  <main data-screen="notice">
    <h1>Blockbuster</h1>
    <p role="status">{text}</p>
  </main>
{/snippet}

{#await loadRapier()}
  {@render notice('Stacking the blocks…')}
{:then}
  {#if lacksWebGl}
    {@render notice('This game needs WebGL 2, which this browser lacks or has switched off.')}
  {:else}
    <Playroom onfailure={() => (lacksWebGl = true)} />
  {/if}
{:catch}
  {@render notice('The physics did not load. Check your connection, and reload.')}
{/await}

<style>
  main {
    display: grid;
    place-content: center;
    gap: 0.5rem;
    height: 100%;
    padding: 1.5rem;
    text-align: center;
  }
</style>
