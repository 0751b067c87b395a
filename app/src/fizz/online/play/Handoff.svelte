<!-- Paints the match's art ahead, tells the server, and shows who is still loading. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MIN_SEATS, parseConfig } from '../../../../../sim/fizz/config.ts';
  import { onBack } from '../../../core/navigation/screen.ts';
  import { runInSlices } from '../../../core/slices.ts';
  import Icon from '../../ui/Icon.svelte';
  import { prepareArt } from '../../match/prepare.ts';
  import type { Room } from '../../net/network-types.ts';
  import LoadingView from '../../shell/LoadingView.svelte';
  import { secondsUntil } from '../clock.ts';
  import LinkNotice from '../LinkNotice.svelte';
  import SeatBadge from '../SeatBadge.svelte';
  import { network } from '../service.ts';
  import { t } from '../strings/room.ts';

  /** Of the bar. The rest is for the other players. */
  const OWN_SHARE = 0.8;

  const { room }: { room: Room } = $props();
  const { map, phase } = $derived(room);
  const roster = $derived(room.slots.filter((slot) => slot !== null));
  const loadedShare = $derived(roster.filter(({ loaded }) => loaded).length / roster.length);
  let share = $state(0);

  const status = $derived.by(() => {
    if (map === null) return t.fetchingMap;
    if (phase !== 'loading') return t.joiningMatch;
    return share < 1 || room.endsAtMs === null ? undefined : t.waitingForPlayers(secondsUntil(room.endsAtMs));
  });

  // Loading has no way back. Results that are still on their way after a reload do, and may never come.
  onBack(() => phase === 'results' && network.leave());
  $effect(() => {
    if (room.isClosed) network.leave();
  });

  $effect(() => {
    if (map === null || phase !== 'loading') return;
    const leaving = new AbortController();
    untrack(() => {
      const config = parseConfig({ seats: Math.max(MIN_SEATS, roster.length), rounds: room.settings.rounds, map });
      void runInSlices(prepareArt({ config, roster }), (done) => (share = done), leaving.signal).then(() =>
        leaving.signal.aborted ? null : network.loaded(),
      );
    });
    return () => leaving.abort();
  });
</script>

<LoadingView {map} {status} progress={phase === 'loading' ? OWN_SHARE * share + (1 - OWN_SHARE) * loadedShare : 1}>
  <LinkNotice />
  <ul aria-label={t.players}>
    {#each roster as { name, loaded }, seat (seat)}
      {const isIn = $derived(loaded || phase !== 'loading')}
      <li class={{ loaded: isIn }}>
        <SeatBadge {seat} />
        <b>{name}</b>
        <Icon name={isIn ? 'check' : 'clock'} label={isIn ? t.loaded : t.loading} />
      </li>
    {/each}
  </ul>
</LoadingView>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0.45rem;
    border: 0.125rem solid var(--ink);
    border-radius: 0.7rem;
    background: var(--cream);
    color: var(--ink);
  }

  .loaded {
    background: #7fe08a;
  }

  b {
    flex: 1;
    font: 400 0.95rem / 1 var(--display);
    overflow-wrap: anywhere;
  }
</style>
