<script lang="ts">
  import type { Offer } from '../../../../../server/protocol/progress.ts';
  import { playCue } from '../../ui/feedback.ts';
  import Icon from '../../ui/Icon.svelte';
  import LocalPrice from '../../billing/LocalPrice.svelte';
  import { names } from '../../shell/names.ts';
  import { isWorn, itemName, owns } from '../belongings.ts';
  import Cubes from '../Cubes.svelte';
  import ItemView from '../ItemView.svelte';
  import { t } from '../strings/store.ts';
  import { catalogue } from '../values.ts';
  import MapStrip from './MapStrip.svelte';

  const { offer, onopen }: { offer: Offer; onopen: () => void } = $props();
  const isOwned = $derived(owns(offer.id));
</script>

<button
  type="button"
  class={offer.shelf}
  onclick={() => {
    playCue('tap');
    onopen();
  }}
>
  <span class="picture">
    <ItemView item={offer} />
    {#if offer.shelf === 'arena'}<MapStrip pack={offer.pack} />{/if}
    {#if offer.shelf !== 'blast'}
      <span class="ribbon">{offer.shelf === 'skin' ? names.chuggers[offer.chugger] : t.hostIt}</span>
    {/if}
  </span>
  <b>{itemName(offer)}</b>
  <span class={['tag', { owned: isOwned, worn: isWorn(offer), stale: !isOwned && catalogue.isStale }]}>
    {#if isOwned}
      <span>
        {#if isWorn(offer)}<Icon name="check" />{/if}
        {isWorn(offer) ? t.worn : t.owned}
      </span>
    {:else}
      <Cubes count={offer.price} /><LocalPrice cubes={offer.price} />
    {/if}
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: 0 0.2rem 0 #2e1a1459;
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.96;
  }

  .picture {
    position: relative;
    width: 100%;
    aspect-ratio: 5 / 4;
    overflow: hidden;
  }

  .blast .picture {
    aspect-ratio: 1;
  }

  .arena .picture {
    aspect-ratio: 2;
  }

  .ribbon {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.1rem 0.55rem 0.2rem 0.45rem;
    border-bottom-right-radius: 0.7rem;
    background: var(--ink);
    color: var(--cream);
    font: 400 0.85rem / 1.1 var(--display);
  }

  b {
    display: grid;
    flex: 1;
    place-content: center;
    padding: 0.25rem 0.15rem;
    border-block: var(--line);
    font: 400 1.1rem / 1 var(--display);
  }

  .blast b {
    font-size: 0.95rem;
  }

  .tag {
    display: grid;
    place-content: center;
    min-height: 2.2rem;
    padding: 0.15rem 0 0.3rem;
    background: var(--sun);
    box-shadow: inset 0 -0.22rem 0 #2e1a1426;
    justify-items: center;
  }

  .tag > :global(:first-child) {
    font-size: 1.15rem;
  }

  .stale {
    background: #d5d9db;
  }

  .owned {
    background: var(--cream-deep);
  }

  .owned > span:first-child {
    font: 400 0.9rem / 1 var(--display);
  }

  .worn {
    background: var(--teal);
    color: #fff;
  }
</style>
