<script lang="ts">
  import { untrack } from 'svelte';
  import { BOT_TIERS, type BotTier } from '../../../../../server/protocol/lobby.ts';
  import { MAX_SEATS } from '../../../../../sim/fizz/kinds.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Person, Room, Slot } from '../../net/network-types.ts';
  import { names } from '../../shell/names.ts';
  import { nav } from '../../shell/nav.ts';
  import { attempt, network } from '../service.ts';
  import { heardLines } from '../social/hearing.ts';
  import PlayerDialog from '../social/PlayerDialog.svelte';
  import { t as hubWords } from '../strings/hub.ts';
  import { t } from '../strings/room.ts';
  import { t as socialWords } from '../strings/social.ts';
  import Bubble from './Bubble.svelte';
  import EmptySeat from './EmptySeat.svelte';
  import Seat from './Seat.svelte';
  import type { SeatAction } from './seat-action.ts';

  const { room }: { room: Room | null } = $props();
  const slots = $derived(room?.slots ?? Array.from({ length: MAX_SEATS }, () => null));
  const mayArrange = $derived(room !== null && room.host === room.you && room.phase === 'lobby');
  const lastOldLineId = untrack(() => room?.chat.at(-1)?.id ?? 0);
  const newLines = $derived(room === null ? [] : heardLines(room).filter(({ id }) => id > lastOldLineId));
  let chosen = $state<Person | null>(null);
  let isAddingBot = $state(false);

  function actionFor({ id, name }: Slot, seat: number): SeatAction | null {
    if (seat === room?.you) return { icon: 'shirt', label: hubWords.changeChugger, run: () => nav.push('characters') };
    if (id !== null) return { icon: 'menu', label: socialWords.optionsFor(name), run: () => (chosen = { id, name }) };
    if (!mayArrange) return null;
    return { icon: 'close', label: `${t.removeBot}: ${name}`, run: () => void attempt(network.remove(seat)) };
  }

  function addBot(tier: BotTier): void {
    isAddingBot = false;
    void attempt(network.addBot(tier));
  }
</script>

<ul aria-label={t.players}>
  {#each slots as slot, seat (seat)}
    <li>
      {#if slot === null}
        <EmptySeat {seat} onaddbot={mayArrange ? () => (isAddingBot = true) : null} />
      {:else}
        {const line = $derived(newLines.findLast(({ playerId }) => playerId === slot.id))}
        <Seat {slot} {seat} isYou={seat === room?.you} isHost={seat === room?.host} action={actionFor(slot, seat)} />
        {#if line !== undefined}
          {#key line.id}<Bubble text={socialWords.phrases[line.phrase]} />{/key}
        {/if}
      {/if}
    </li>
  {/each}
</ul>

{#if chosen !== null && room !== null}<PlayerDialog {room} person={chosen} onclose={() => (chosen = null)} />{/if}

{#if isAddingBot && mayArrange}
  <Dialog title={t.addBot} onclose={() => (isAddingBot = false)}>
    {#snippet actions()}
      {#each BOT_TIERS as tier (tier)}
        <Button icon="bot" onclick={() => addBot(tier)}>{names.difficulties[tier]}</Button>
      {/each}
      <Button tone="teal" cue="back" onclick={() => (isAddingBot = false)}>{t.cancel}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(min-content, 1fr);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 7rem;
  }
</style>
