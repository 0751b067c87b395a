<!-- A card's face. It fills the width that it is given. -->
<script lang="ts">
  import { Stat, type Blueprint } from '../../../../sim/brimstone/rules.ts';
  import Portrait from './Portrait.svelte';

  const { card, isChosen = false }: { card: Blueprint; isChosen?: boolean } = $props();
</script>

<span class={['card', { chosen: isChosen }]}>
  <span class="art"><Portrait look={card.look} /></span>
  {#if card.role !== 'hero'}<b class="damage" aria-hidden="true">{card.stats[Stat.damage]}</b>{/if}
  <b class="hp" aria-hidden="true">{card.hp}</b>
  <span class="name">{card.name}</span>
</span>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template-rows: var(--art, 4.2rem) 2.1em;
    overflow: hidden;
    border: 2px solid var(--seam);
    border-radius: 0.55rem;
    background: var(--slab);
    font-size: 0.75rem;
    font-weight: 650;
    line-height: 0.95;
    text-align: center;
  }

  .chosen {
    border-color: var(--sulphur);
    background: var(--sulphur);
    box-shadow: 0 0 10px #f7cf4a66;
    color: #23150a;
  }

  .name {
    align-self: center;
    padding-inline: 1px;
  }

  b {
    position: absolute;
    top: 0;
    min-width: 1.5em;
    padding: 0.3em 0.2em 0.15em;
    color: white;
  }

  .damage {
    left: 0;
    border-bottom-right-radius: 0.5em;
    background: #a3350f;
  }

  .hp {
    right: 0;
    border-bottom-left-radius: 0.5em;
    background: #1c6b3a;
  }
</style>
