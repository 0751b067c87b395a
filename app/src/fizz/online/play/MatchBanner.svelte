<!-- The player's own broken link for as long as it lasts. A rival's only for a moment, since this covers the timer. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Room } from '../../net/network-types.ts';
  import { secondsUntil } from '../clock.ts';
  import { online } from '../service.ts';
  import { t } from '../strings/room.ts';
  import { lastAway } from './marks.ts';

  const NEWS_MS = 3000;

  const { room }: { room: Room } = $props();
  const { rejoinByMs } = $derived(online.get());
  const awayName = $derived(lastAway(room)?.name ?? null);
  let isNews = $state(false);

  $effect(() => {
    if (awayName === null) return;
    isNews = true;
    const timer = setTimeout(() => (isNews = false), NEWS_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if rejoinByMs !== null}
    <p>
      <Icon name="refresh" />
      {t.reconnecting}
      <span class="figures" aria-hidden="true">{t.seconds(secondsUntil(rejoinByMs))}</span>
    </p>
  {:else if awayName !== null && isNews}
    <p class="rival">{t.isAway(awayName)}</p>
  {/if}
</div>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2em;
    padding: 0 0.5em;
    border: 0.125em solid var(--ink);
    border-radius: 0.65em;
    background: var(--sun);
    color: var(--ink);
    font: 400 1em / 1 var(--display);
    text-align: center;
    overflow-wrap: anywhere;
    animation: pop-in 0.3s var(--spring);
  }

  .rival {
    background: var(--cream);
  }
</style>
