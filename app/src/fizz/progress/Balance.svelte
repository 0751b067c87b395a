<!-- The player's Sugar Cubes, greyed and with a clock while they are only the last known. With `onclick` it is a button. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Cubes from './Cubes.svelte';
  import { t } from './strings/wallet.ts';
  import SugarCube from './SugarCube.svelte';
  import { profile } from './values.ts';

  const { onclick }: { onclick?: () => void } = $props();
</script>

{#snippet amount()}
  {#if profile.value === null}
    <SugarCube /><span class="figures">&nbsp;–</span>
  {:else}
    {#key profile.value.cubes}<span class="count"><Cubes count={profile.value.cubes} /></span>{/key}
    {#if profile.isStale}<span class="clock"><Icon name="clock" label={t.lastKnown} /></span>{/if}
  {/if}
{/snippet}

{#if onclick === undefined}
  <div class={['chip', { stale: profile.isStale }]} data-balance>{@render amount()}</div>
{:else}
  <button type="button" class={['chip', { stale: profile.isStale }]} data-balance {onclick}>
    <span class="unseen">{t.store}:</span>
    {@render amount()}
  </button>
{/if}

<style>
  .chip {
    --cube-size: 1.9rem;
    position: relative;
    display: flex;
    align-items: center;
    min-width: 4.5rem;
    height: var(--target);
    padding: 0 0.7rem 0 0.35rem;
    border: var(--line);
    border-radius: 2rem;
    background: var(--night);
    box-shadow: 0 0.2rem 0 #2e1a1459;
    color: var(--cream);
    font-size: 1.15rem;
    transition: scale 0.25s var(--spring);
  }

  button:active {
    scale: 0.95;
  }

  .count {
    display: flex;
    animation: pop-in 0.35s var(--spring);
  }

  .stale .count {
    color: #b9c4c8;
    filter: grayscale(1);
  }

  .clock {
    position: absolute;
    top: -0.45rem;
    right: -0.35rem;
    display: grid;
    place-content: center;
    width: 1.3rem;
    height: 1.3rem;
    border: 0.14rem solid var(--ink);
    border-radius: 50%;
    background: #d5d9db;
    color: var(--ink);
    font-size: 0.75rem;
  }
</style>
