<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { playCue } from '../../ui/feedback.ts';
  import type { Room } from '../../net/network-types.ts';
  import { secondsUntil } from '../clock.ts';
  import { isSearching } from '../director.ts';
  import { attempt, network, online } from '../service.ts';
  import { t } from '../strings/room.ts';

  const { room }: { room: Room | null } = $props();
  const isLinked = $derived(online.get().connection === 'online');
  const isReady = $derived(room?.slots[room.you]?.ready ?? true);
  const seconds = $derived(room === null || room.endsAtMs === null ? null : secondsUntil(room.endsAtMs));
  const count = $derived(room?.phase === 'countdown' ? Math.max(1, seconds ?? 0) : null);

  $effect(() => {
    if (count !== null) playCue('tap');
  });
</script>

{#if count !== null}
  <p class="count">
    <span role="status">{t.startsIn}</span>
    {#key count}<b role="timer">{count}</b>{/key}
  </p>
  <Button cue="back" disabled={!isLinked} onclick={() => attempt(network.setReady(false))}>{t.stop}</Button>
{:else if room === null || (room.kind === 'quick' && isReady)}
  {const isFilling = $derived(room === null || isSearching(room))}
  <p class="search">
    <b role="status">{isFilling ? t.searching : t.waitingForOthers}</b>
    {#if isFilling}<small>{seconds === null ? t.botsWillFill : t.botsIn(seconds)}</small>{/if}
  </p>
  <Button size="small" cue="back" onclick={() => network.leave()}>{t.cancel}</Button>
{:else}
  {const isHost = $derived(room.host === room.you)}
  <Button
    tone={isReady ? 'teal' : isHost && room.canStart ? 'cream' : 'sun'}
    icon={isReady ? 'check' : undefined}
    isWide
    data-primary
    aria-pressed={isReady}
    disabled={!isLinked || room.map === null}
    onclick={() => attempt(network.setReady(!isReady))}
  >
    {t.ready}
  </Button>
  {#if isHost}
    <Button
      tone="sun"
      icon="play"
      isWide
      title={room.canStart ? undefined : t.needsTwo}
      disabled={!isLinked || !room.canStart}
      onclick={() => attempt(network.startMatch())}
    >
      {t.start}
    </Button>
  {/if}
{/if}

<style>
  p {
    flex: 1;
    min-height: 3.25rem;
  }

  .count {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    font: 400 1.6rem / 1 var(--display);
  }

  .count b {
    width: 0.7em;
    color: var(--sun);
    font-size: 2.9rem;
    font-weight: 400;
    animation: pop-in 0.4s var(--spring);
  }

  .search {
    display: grid;
    align-content: center;
    line-height: 1.05;
  }

  .search b {
    color: var(--sun);
    font: 400 1.25rem / 1.1 var(--display);
  }

  small {
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
</style>
