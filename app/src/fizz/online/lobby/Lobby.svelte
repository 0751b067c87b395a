<!-- Also the search for a Quick Match, which is a lobby that is still filling. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { onBack } from '../../../core/navigation/screen.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { stayAwake } from '../../match/awake.ts';
  import type { Room } from '../../net/network-types.ts';
  import { equippedOutfit } from '../../save/save.ts';
  import LinkNotice from '../LinkNotice.svelte';
  import Pip from '../Pip.svelte';
  import { network, online } from '../service.ts';
  import Chat from '../social/Chat.svelte';
  import { t } from '../strings/room.ts';
  import CodeStrip from './CodeStrip.svelte';
  import LobbyActions from './LobbyActions.svelte';
  import MatchChoice from './MatchChoice.svelte';
  import Roster from './Roster.svelte';

  /** Null while a Quick Match is being looked for. */
  const { room }: { room: Room | null } = $props();
  const { connection } = $derived(online.get());
  const hasCompany = $derived(room?.slots.some((slot, seat) => slot?.bot === null && seat !== room.you) ?? false);
  const worn = $derived(room?.slots[room.you]?.outfit);
  const hasChangedOutfit = $derived.by(() => {
    const { chugger, skin, blast } = equippedOutfit();
    return worn !== undefined && (chugger !== worn.chugger || skin !== worn.skin || blast !== worn.blast);
  });
  let isAsking = $state(false);

  // A phone that dozes off while its owner waits would lose the seat.
  onMount(stayAwake);
  onBack(() => (hasCompany && room?.kind !== 'quick' ? (isAsking = true) : network.leave()));

  $effect(() => {
    if (hasChangedOutfit && connection === 'online') void network.wear(equippedOutfit());
  });
</script>

<Screen title={t.titles[room?.kind ?? 'quick']}>
  {#snippet corner()}<Pip {connection} />{/snippet}
  <LinkNotice />
  {#if room?.code}<CodeStrip code={room.code} />{/if}
  <Roster {room} />
  {#if room !== null}
    <MatchChoice {room} />
    <Chat {room} />
  {/if}
  {#snippet footer()}<LobbyActions {room} />{/snippet}
</Screen>

{#if isAsking}
  <Confirm
    title={t.leaveTitle}
    confirmLabel={t.leave}
    cancelLabel={t.stay}
    onconfirm={() => network.leave()}
    oncancel={() => (isAsking = false)}
  />
{/if}
