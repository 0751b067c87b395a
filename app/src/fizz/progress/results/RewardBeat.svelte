<!-- What a match paid, or why it has not. Nothing waits for it. -->
<script lang="ts" module>
  import type { Rewards } from '../../../../../server/protocol/progress.ts';
  import { t } from '../strings/rewards.ts';

  export type Payout = Rewards | keyof typeof t.notes;
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import LeagueBeat from '../../leagues/LeagueBeat.svelte';
  import SugarCube from '../SugarCube.svelte';
  import { profile } from '../values.ts';
  import Earnings from './Earnings.svelte';

  const { payout }: { payout: Payout } = $props();
  const LATE_MS = 6000;
  const rewards = $derived(typeof payout === 'string' ? null : payout);
  const isSettled = $derived(rewards !== null);
  let isLate = $state(false);
  /** For after the screen has closed, when `payout` can no longer be read. */
  let wasSettled = false;
  const note = $derived.by(() => {
    if (typeof payout !== 'string') return payout.withheld;
    return payout === 'counting' && isLate ? 'late' : payout;
  });

  $effect(() => {
    wasSettled = isSettled;
    if (isSettled) return void untrack(() => profile.refresh());
    const timer = setTimeout(() => (isLate = true), LATE_MS);
    return () => clearTimeout(timer);
  });
  // The match is paid whether or not the player has stayed to see it.
  onDestroy(() => wasSettled || void profile.refresh());
</script>

<section aria-label={t.rewards} aria-live="polite">
  {#if note !== null}
    <p>
      <span class={note}><SugarCube /></span>
      {t.notes[note]}
      {#if note === 'queued' || note === 'late'}<Icon name="clock" />{/if}
    </p>
  {:else if rewards !== null}
    <Earnings {rewards} />
  {/if}
  {#if rewards?.league}<div><LeagueBeat league={rewards.league} /></div>{/if}
</section>

<style>
  section {
    --cube-size: 2.3rem;
    display: grid;
    flex: none;
    align-content: center;
    min-height: 3.7rem;
    padding: 0.2rem 0.7rem 0.25rem 0.5rem;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: 0 0.2rem 0 #2e1a1459;
  }

  p {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.95rem;
    line-height: 1.1;
  }

  div {
    margin: 0.2rem 0 -0.1rem;
    border-top: 0.125rem solid #fff4dc29;
  }

  span:not(.counting, .late, .queued) {
    opacity: 0.6;
    filter: grayscale(1);
  }

  .counting {
    animation: hop 0.45s ease-out infinite alternate;
  }

  @keyframes hop {
    to {
      translate: 0 -0.25rem;
    }
  }
</style>
