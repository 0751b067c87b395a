<!-- The top of Home: who the player is, where they stand and what they have. -->
<script lang="ts">
  import { playCue } from '../../ui/feedback.ts';
  import LinkOffer from '../../account/LinkOffer.svelte';
  import LeagueChip from '../../leagues/LeagueChip.svelte';
  import { equippedOutfit } from '../../save/save.ts';
  import { names } from '../../shell/names.ts';
  import { nav } from '../../shell/nav.ts';
  import Portrait from '../../shell/Portrait.svelte';
  import Balance from '../Balance.svelte';
  import LevelBadge from '../LevelBadge.svelte';
  import { ownName } from '../own-name.ts';
  import { t } from '../strings/wallet.ts';
  import { profile } from '../values.ts';

  const outfit = $derived(equippedOutfit());
  const name = $derived(ownName.value ?? names.chuggers[outfit.chugger]);

  function open(screen: 'profile' | 'store'): void {
    playCue('tap');
    nav.push(screen);
  }
</script>

<div class="band">
  <button type="button" onclick={() => open('profile')}>
    <span class="face"><Portrait {outfit} mood="happy" /></span>
    <span class="unseen">{t.profile}:</span>
    <b>{name}</b>
    {#if profile.value !== null}
      <span class={{ stale: profile.isStale }}><LevelBadge level={profile.value.level} /></span>
    {/if}
  </button>
  <div class="chips">
    <LeagueChip />
    <Balance onclick={() => open('store')} />
  </div>
</div>
<LinkOffer />

<style>
  .band {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.45rem 0.4rem;
    animation: pop-in 0.4s var(--spring);
  }

  button {
    --badge-size: 2.3rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    max-width: 100%;
    height: 3rem;
    padding-right: 0.25rem;
    border: var(--line);
    border-radius: 2rem;
    background: var(--night);
    box-shadow: 0 0.2rem 0 #2e1a1459;
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.96;
  }

  .face {
    flex: none;
    width: 3rem;
    height: 3rem;
    margin-left: -0.1875rem;
    overflow: hidden;
    border: var(--line);
    border-radius: 50%;
    background: var(--teal-bright);
  }

  b {
    font: 400 1.15rem / 1 var(--display);
    overflow-wrap: anywhere;
  }

  b:last-child {
    padding-right: 0.6rem;
  }

  .stale {
    filter: grayscale(1);
  }

  .chips {
    display: flex;
    flex: 1 0 15rem;
    gap: 0.4rem;
  }
</style>
