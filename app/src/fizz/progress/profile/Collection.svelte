<!-- Everything that there is to own. A tap on one shows it large, to wear or to buy. -->
<script lang="ts">
  import { ITEMS, type Item, type ItemId } from '../../../../../server/protocol/items.ts';
  import { playCue } from '../../ui/feedback.ts';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { t as kitWords } from '../../ui/strings.ts';
  import LinkOffer from '../../account/LinkOffer.svelte';
  import { names } from '../../shell/names.ts';
  import { isWorn, itemName, owns } from '../belongings.ts';
  import ItemView from '../ItemView.svelte';
  import OfferDialog from '../store/OfferDialog.svelte';
  import { t } from '../strings/profile.ts';
  import { t as storeWords } from '../strings/store.ts';

  const owned = $derived(ITEMS.filter(({ id }) => owns(id)));
  let opened = $state<ItemId | null>(null);

  function labelOf(item: Item): string {
    return `${item.shelf === 'skin' ? names.chuggers[item.chugger] : storeWords.kinds[item.shelf]}: ${itemName(item)}`;
  }
</script>

<Panel title={t.collection(owned.length, ITEMS.length)}>
  <div>
    {#each ITEMS as item (item.id)}
      <button
        type="button"
        class={[item.shelf, { locked: !owns(item.id) }]}
        onclick={() => {
          playCue('tap');
          opened = item.id;
        }}
      >
        <span class="picture"><ItemView {item} pose="still" /></span>
        <span class="unseen">{labelOf(item)}</span>
        {#if !owns(item.id)}
          <span class="sign"><Icon name="lock" label={kitWords.locked} /></span>
        {:else if isWorn(item)}
          <span class="sign worn"><Icon name="check" label={storeWords.worn} /></span>
        {/if}
      </button>
    {/each}
  </div>
</Panel>

{#if opened !== null}<OfferDialog id={opened} onclose={() => (opened = null)} />{:else}<LinkOffer />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.5rem;
  }

  button {
    position: relative;
    aspect-ratio: 1;
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.94;
  }

  .arena {
    grid-column: span 2;
    aspect-ratio: 2.1;
  }

  .picture {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: var(--line);
    border-radius: 0.85rem;
  }

  .locked .picture {
    opacity: 0.5;
    filter: saturate(0.35);
  }

  .sign {
    position: absolute;
    top: -0.35rem;
    right: -0.35rem;
    display: grid;
    place-content: center;
    width: 1.4rem;
    height: 1.4rem;
    border: 0.14rem solid var(--ink);
    border-radius: 50%;
    background: var(--night);
    color: #fff;
    font-size: 0.7rem;
  }

  .worn {
    background: var(--teal);
  }
</style>
