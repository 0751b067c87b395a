<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { ItemId } from '../../../../../server/protocol/items.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import LinkOffer from '../../account/LinkOffer.svelte';
  import BundleShelf from '../../billing/BundleShelf.svelte';
  import { hasBundles } from '../../billing/service.ts';
  import Balance from '../Balance.svelte';
  import { offers } from '../belongings.ts';
  import { together } from '../cached.ts';
  import StaleMark from '../StaleMark.svelte';
  import { t } from '../strings/store.ts';
  import { t as walletWords } from '../strings/wallet.ts';
  import { catalogue, profile } from '../values.ts';
  import Waiting from '../Waiting.svelte';
  import OfferCard from './OfferCard.svelte';
  import OfferDialog from './OfferDialog.svelte';

  const SHELVES = ['skin', 'blast', 'arena'] as const;
  const stock = together(catalogue, profile);
  let opened = $state<ItemId | null>(null);
  let end: HTMLElement;

  onMount(() => void stock.refresh());

  async function showBundles(): Promise<void> {
    opened = null;
    await tick();
    end.scrollIntoView({ block: 'end', behavior: 'smooth' });
  }
</script>

<Screen title={walletWords.store}>
  {#snippet corner()}<Balance />{/snippet}
  <StaleMark of={stock} />
  {#if catalogue.value === null}
    <Waiting text={stock.isStale ? null : t.loading} />
  {/if}
  {#each SHELVES as shelf (shelf)}
    {const goods = $derived(offers().filter((offer) => offer.shelf === shelf))}
    {#if goods.length > 0}
      <Panel title={t.shelves[shelf]}>
        <div class={shelf}>
          {#each goods as offer (offer.id)}<OfferCard {offer} onopen={() => (opened = offer.id)} />{/each}
        </div>
      </Panel>
    {/if}
  {/each}
  <BundleShelf />
  <p bind:this={end}>{t.looksOnly}</p>
</Screen>

{#if opened !== null}
  <OfferDialog id={opened} ongetcubes={hasBundles() ? showBundles : undefined} onclose={() => (opened = null)} />
{:else}
  <LinkOffer />
{/if}

<style>
  div {
    display: grid;
    gap: 0.65rem 0.5rem;
  }

  .skin {
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
  }

  .blast {
    grid-template-columns: repeat(3, 1fr);
  }

  p {
    padding-inline: 1rem;
    color: #fff;
    font-size: 0.95rem;
    text-align: center;
  }
</style>
