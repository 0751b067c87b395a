<!-- The arena, the map and the rounds, which the host may change. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Room } from '../../net/network-types.ts';
  import { arenaName, mapName } from '../../shell/names.ts';
  import MapTile from '../MapTile.svelte';
  import { t as hubWords } from '../strings/hub.ts';
  import { t } from '../strings/room.ts';
  import MatchDialog from './MatchDialog.svelte';

  const { room }: { room: Room } = $props();
  const mayChoose = $derived(room.host === room.you && room.phase === 'lobby');
  let isChoosing = $state(false);
</script>

<div>
  <MapTile map={room.map} />
  <p>
    <b>{mapName(room.settings.map)}</b>
    {room.map === null ? t.fetchingMap : `${arenaName(room.map.pack ?? '')} · ${hubWords.bestOf(room.settings.rounds)}`}
  </p>
  {#if mayChoose}<Button size="small" icon="edit" aria-label={t.changeMatch} onclick={() => (isChoosing = true)} />{/if}
</div>

{#if isChoosing && mayChoose}<MatchDialog {room} onclose={() => (isChoosing = false)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 2.6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    padding: 0.25rem 0.5rem 0.35rem 0.4rem;
    border: var(--line);
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: 0 0.2rem 0 #2e1a1459;
    color: var(--ink);
  }

  p {
    display: grid;
    font-size: 0.95rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  b {
    font: 400 1.2rem / 1.05 var(--display);
  }
</style>
