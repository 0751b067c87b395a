<!-- One item, large: the question before buying it, and then the way to wear it. Any screen may open it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ITEMS, type ItemId } from '../../../../../server/protocol/items.ts';
  import type { Offer } from '../../../../../server/protocol/progress.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { offerLink } from '../../account/link-offer.ts';
  import LocalPrice from '../../billing/LocalPrice.svelte';
  import Notice from '../../online/Notice.svelte';
  import { online } from '../../online/service.ts';
  import { names } from '../../shell/names.ts';
  import { wear } from '../../shell/wear.ts';
  import { sound } from '../../sound/sound.ts';
  import { isWorn, itemName, offerOf, outfitWith, owns } from '../belongings.ts';
  import Burst from '../Burst.svelte';
  import Cubes from '../Cubes.svelte';
  import { formatCount } from '../figures.ts';
  import ItemView from '../ItemView.svelte';
  import { t } from '../strings/store.ts';
  import { catalogue, profile } from '../values.ts';
  import { buy, type Problem } from './buying.ts';
  import MapStrip from './MapStrip.svelte';

  interface Props {
    id: ItemId;
    /** Given where bundles are on sale. */
    ongetcubes?: () => void;
    onclose: () => void;
  }
  const { id, ongetcubes, onclose }: Props = $props();
  const item = $derived(ITEMS.find((known) => known.id === id)!);
  const isOwned = $derived(owns(id));
  /** It stays as it was first shown, so that no price can change under a finger on its way to Buy. */
  let offer = $state.raw<Offer>();
  const balance = $derived(profile.value?.cubes);
  const missing = $derived(offer === undefined || balance === undefined ? 0 : offer.price - balance);
  const isOnline = $derived(online.get().connection === 'online');
  let stage = $state<'asking' | 'buying' | 'bought'>('asking');
  let problem = $state<Problem | null>(null);

  const notice = $derived.by(() => {
    if (isOwned) return null;
    if (problem !== null) return t.problems[problem];
    if (!isOnline) return t.needsConnection;
    return offer === undefined ? t.noPrice : null;
  });

  $effect.pre(() => {
    offer ??= offerOf(id);
  });
  onMount(() => {
    if (!isOwned && isOnline) void Promise.all([profile.refresh(), catalogue.refresh()]);
  });

  /** For the button that takes the place of Buy. */
  function takeFocus(button: HTMLElement): void {
    if (stage === 'bought') button.focus();
  }

  async function confirm(): Promise<void> {
    if (offer === undefined || stage !== 'asking') return;
    [stage, problem] = ['buying', null];
    problem = await buy(offer);
    offer = offerOf(id);
    stage = problem === null ? 'bought' : 'asking';
    if (problem === null) sound.play('reward');
  }

  function close(): void {
    if (stage === 'bought') offerLink('purchase');
    onclose();
  }

  function equip(): void {
    wear(outfitWith(item));
    close();
  }
</script>

<Dialog title={itemName(item)} onclose={close}>
  <div class="picture">
    <ItemView {item} pose={stage === 'bought' ? 'victory' : 'idle'} />
    {#if item.shelf === 'arena'}<MapStrip pack={item.pack} />{/if}
    {#if stage === 'bought'}<Burst />{/if}
  </div>
  <p class={{ cheer: stage === 'bought' }} aria-live="polite">
    {#if stage === 'bought'}
      {t.bought}
    {:else}
      {item.shelf === 'skin' ? t.about.skin(names.chuggers[item.chugger]) : t.about[item.shelf]}
    {/if}
  </p>
  {#if !isOwned && offer !== undefined}
    <div class={['till', { short: missing > 0 }]} style:--saved="{(100 * (balance ?? 0)) / offer.price}%">
      <span class="price"><Cubes count={offer.price} /><LocalPrice cubes={offer.price} /></span>
      {#if balance !== undefined}<span class="balance">{t.youHave} <Cubes count={balance} /></span>{/if}
    </div>
  {/if}
  {#if notice !== null}
    <Notice icon="info" text={notice} />
  {:else if !isOwned && missing > 0}
    <p class="missing">{t.missing(formatCount(missing))}</p>
  {/if}

  {#snippet actions()}
    {#if isOwned}
      {#if item.shelf !== 'arena' && !isWorn(item)}
        <Button tone="sun" icon="shirt" cue="equip" onclick={equip} {@attach takeFocus}>{t.wear}</Button>
      {/if}
    {:else if missing > 0}
      {#if ongetcubes !== undefined}<Button tone="teal" onclick={ongetcubes}>{t.getCubes}</Button>{/if}
    {:else if offer !== undefined}
      <Button tone="sun" disabled={!isOnline} aria-busy={stage === 'buying'} onclick={confirm}>
        {stage === 'buying' ? t.buying : t.buy}
      </Button>
    {/if}
    <!-- It has the focus, so that pressing twice on an item does not buy it. -->
    <Button cue="back" data-primary onclick={close} {@attach item.shelf === 'arena' && takeFocus}>
      {isOwned ? t.close : t.notNow}
    </Button>
  {/snippet}
</Dialog>

<style>
  .picture {
    --burst-size: 19rem;
    position: relative;
    flex: none;
    height: clamp(7rem, 26vh, 13rem);
    margin: -1rem -1rem 0;
    overflow: hidden;
    border-bottom: var(--line);
  }

  p {
    line-height: 1.15;
    text-wrap: balance;
  }

  .cheer {
    font: 400 1.75rem / 1 var(--display);
    animation: pop-in 0.4s var(--spring);
  }

  .till {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
    padding: 0.45rem 0.8rem 0.45rem 0.6rem;
    border-radius: var(--radius);
    background: var(--night);
    color: var(--cream);
  }

  /* How far the player has saved. */
  .short::after {
    content: '';
    flex: 0 0 100%;
    height: 0.45rem;
    margin-bottom: 0.2rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--sun) var(--saved), #fff4dc29 0);
  }

  .price {
    display: grid;
    justify-items: start;
  }

  .price > :global(:first-child) {
    color: var(--sun);
    font-size: 1.7rem;
  }

  .balance {
    font-size: 0.95rem;
  }

  .missing {
    color: var(--ink-soft);
    font-size: 0.95rem;
    font-weight: 700;
  }
</style>
