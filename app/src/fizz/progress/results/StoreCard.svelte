<!-- The one word from the store on a match's results, with how far the player has saved toward it. -->
<script lang="ts">
  import type { ItemId } from '../../../../../server/protocol/items.ts';
  import { playCue } from '../../ui/feedback.ts';
  import { itemName, offers, owns } from '../belongings.ts';
  import Cubes from '../Cubes.svelte';
  import ItemView from '../ItemView.svelte';
  import OfferDialog from '../store/OfferDialog.svelte';
  import { t } from '../strings/rewards.ts';
  import { profile } from '../values.ts';
  import { suggest, type Occasion } from './suggestion.ts';

  const occasion: Occasion = $props();
  const offer = $derived(
    suggest(
      offers().filter(({ id }) => !owns(id)),
      occasion,
    ),
  );
  let opened = $state<ItemId | null>(null);
  /** Whoever has just bought something is not offered the next. */
  let taken = $state<ItemId | null>(null);
</script>

{#if offer !== undefined && profile.value !== null && !profile.isStale && (taken === null || !owns(taken))}
  <button
    type="button"
    onclick={() => {
      playCue('tap');
      opened = taken = offer.id;
    }}
  >
    <small>{t.inStore}</small>
    <span class="picture"><ItemView item={offer} pose="still" /></span>
    <span class="unseen">{itemName(offer)}</span>
    <span class="price" style:--saved="{Math.min(100, (100 * profile.value.cubes) / offer.price)}%">
      <Cubes count={offer.price} />
    </span>
  </button>
{/if}
{#if opened !== null}<OfferDialog id={opened} onclose={() => (opened = null)} />{/if}

<style>
  button {
    position: absolute;
    right: 0.2rem;
    bottom: 0;
    display: grid;
    width: 5.1rem;
    overflow: hidden;
    border: var(--line);
    border-radius: 0.8rem;
    background: var(--ink);
    box-shadow: 0 0.2rem 0 #2e1a1459;
    rotate: 4deg;
    animation: pop-in 0.4s var(--spring);
  }

  small {
    padding-bottom: 0.15rem;
    font: 400 0.78rem / 1 var(--display);
  }

  .picture {
    position: relative;
    height: clamp(2.4rem, 6dvh, 3.1rem);
  }

  .price {
    padding-block: 0.05rem 0.1rem;
    border-top: var(--line);
    background: linear-gradient(90deg, var(--sun) var(--saved), var(--cream) 0);
    color: var(--ink);
    font-size: 0.95rem;
  }
</style>
