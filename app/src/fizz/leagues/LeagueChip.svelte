<!-- Home's way to the Leagues. It also brings the result of the last week. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useScreen } from '../../core/navigation/screen.ts';
  import { playCue } from '../ui/feedback.ts';
  import { nav } from '../shell/nav.ts';
  import { league, refreshIfDue } from './league.ts';
  import MovementMark from './MovementMark.svelte';
  import { zoneOf } from './standing.ts';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';
  import WeekNotice from './WeekNotice.svelte';

  const screen = useScreen();
  const heard = $derived(league.value);
  const club = $derived(heard?.club ?? null);
  const zone = $derived(club !== null && club.you.points > 0 ? zoneOf(club.you.rank, club) : null);
  const label = $derived(
    heard === null || club === null
      ? t.league
      : `${t.leagueOf(t.tiers[heard.tier])}, ${t.place(club.you.rank, club.rows.length)}`,
  );

  $effect(() => {
    if (!screen.isCovered) untrack(() => refreshIfDue(Date.now()));
  });
</script>

<button
  type="button"
  class={{ stale: league.isStale }}
  aria-label={label}
  data-league-chip
  onclick={() => {
    playCue('tap');
    nav.push('leagues');
  }}
>
  <TierBadge tier={heard?.tier ?? 'tin'} size={2.2} />
  {#if club === null}
    <small>{t.league}</small>
  {:else}
    <b class="figures">{club.you.rank}</b>
    {#if zone !== null}<i><MovementMark direction={zone} /></i>{/if}
  {/if}
</button>
<WeekNotice />

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15rem;
    height: var(--target);
    padding: 0 0.6rem 0 0.15rem;
    border: var(--line);
    border-radius: var(--target);
    background: var(--night);
  }

  .stale {
    color: #aab8bd;
    filter: grayscale(1);
  }

  b {
    min-width: 1.4rem;
    font-size: 1.2rem;
  }

  small {
    font: 400 0.8rem var(--display);
  }

  i {
    position: absolute;
    right: -0.3rem;
    bottom: -0.4rem;
    display: flex;
  }
</style>
