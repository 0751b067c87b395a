<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { offerLink } from '../../account/link-offer.ts';
  import MatchResults from '../../match/MatchResults.svelte';
  import type { MatchSession, MatchSummary } from '../../match/session.ts';
  import type { Person, Room } from '../../net/network-types.ts';
  import RewardBeat from '../../progress/results/RewardBeat.svelte';
  import { nav } from '../../shell/nav.ts';
  import LinkNotice from '../LinkNotice.svelte';
  import Notice from '../Notice.svelte';
  import { attempt, network, online, replayKeeper } from '../service.ts';
  import Chat from '../social/Chat.svelte';
  import PlayerDialog from '../social/PlayerDialog.svelte';
  import { reasons } from '../strings/reasons.ts';
  import { t } from '../strings/room.ts';
  import { t as socialWords } from '../strings/social.ts';
  import { markOf } from './marks.ts';
  import SeatMark from './SeatMark.svelte';

  interface Props {
    room: Room;
    session: MatchSession;
    summary: MatchSummary;
    onhome: () => void;
  }
  const { room, session, summary, onhome }: Props = $props();
  const { connection, ended } = $derived(online.get());
  const kept = $derived(replayKeeper.latest.get());
  const replay = $derived(kept?.serverId === room.match?.replayId ? kept : null);
  const seated = $derived(room.match?.roster ?? []);
  const rivals = $derived(
    seated.flatMap(({ id, name }, seat) => (id === null || seat === session.you ? [] : { id, name })),
  );
  const eager = $derived(seated.filter((_, seat) => markOf(room, seat) === 'rematch').map(({ name }) => name));
  let chosen = $state<Person | 'asking' | null>(null);

  onMount(() => {
    if (summary.winner === session.you) offerLink('win');
  });
</script>

<MatchResults
  config={session.config}
  roster={session.roster}
  you={session.you}
  {summary}
  replayId={replay?.shelfId ?? null}
  rematchDisabled={room.phase !== 'results' || room.isClosed || connection !== 'online'}
  onrematch={() => attempt(network.rematch())}
  {onhome}
  oncharacters={() => nav.push('characters')}
>
  {#snippet seatNote(seat)}<SeatMark {room} {seat} />{/snippet}

  <RewardBeat payout={room.match?.rewards ?? 'counting'} />

  {#if room.isClosed}
    <Notice icon="info" text={reasons.endings[ended ?? 'seatLost']} />
  {:else if connection !== 'online'}
    <LinkNotice />
  {:else if replay?.status === 'failed'}
    <Notice icon="warning" text={t.replayFailed}>
      <Button size="small" onclick={() => replayKeeper.retry()}>{t.retry}</Button>
    </Notice>
  {:else if eager.length > 0}
    <Notice icon="rematch" text={t.wantRematch(eager)} />
  {/if}

  {#if rivals.length > 0 && !room.isClosed}
    <div>
      <Chat {room} />
      <Button
        size="small"
        icon="flag"
        aria-label={socialWords.options}
        onclick={() => (chosen = rivals.length === 1 ? rivals[0] : 'asking')}
      />
    </div>
  {/if}
</MatchResults>

{#if chosen === 'asking'}
  <Dialog title={socialWords.who} onclose={() => (chosen = null)}>
    {#snippet actions()}
      {#each rivals as rival (rival.id)}<Button onclick={() => (chosen = rival)}>{rival.name}</Button>{/each}
      <Button tone="teal" cue="back" onclick={() => (chosen = null)}>{t.cancel}</Button>
    {/snippet}
  </Dialog>
{:else if chosen !== null}
  <PlayerDialog {room} person={chosen} onclose={() => (chosen = null)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
</style>
