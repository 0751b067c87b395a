<!-- What a Quick Match did for the league. It moves with the standings, and nothing waits for it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { LeagueCredit } from '../../../../server/protocol/leagues.ts';
  import { playCue } from '../ui/feedback.ts';
  import Icon from '../ui/Icon.svelte';
  import { reducedMotion } from '../../core/ui/motion.ts';
  import { nav } from '../shell/nav.ts';
  import { league as known } from './league.ts';
  import MovementMark from './MovementMark.svelte';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';

  const { league }: { league: LeagueCredit } = $props();
  const { points, clubTotal, isCapped, place } = $derived(league);
  const tier = $derived(place?.tier ?? known.value?.tier ?? 'tin');
  /** How much of the climb is still to be shown. */
  const behind = new Tween(reducedMotion.get() ? 0 : 1, { delay: 400, duration: 900, easing: cubicOut });

  onMount(() => {
    behind.target = 0;
    void known.refresh();
  });
</script>

<button
  type="button"
  data-league-beat
  onclick={() => {
    playCue('tap');
    nav.push('leagues');
  }}
>
  <TierBadge {tier} size={2.3} />
  <span class="points">
    <b>+{t.pointsIn(points)}</b>
    <small>{t.total(clubTotal)}{isCapped ? ` · ${t.capped}` : ''}</small>
  </span>
  {#if place !== null}
    <span class="unseen">
      {t.place(place.rank, place.clubSize)}{place.rankDelta > 0 ? `, ${t.placesUp(place.rankDelta)}` : ''}
    </span>
    <span class="place" aria-hidden="true">
      <small>{t.rank}</small>
      <b class="figures">{place.rank + Math.round(behind.current * place.rankDelta)}</b>
      <MovementMark direction={place.rankDelta > 0 ? 'up' : 'flat'} />
      {#if place.rankDelta > 0}<span class="figures">{place.rankDelta}</span>{/if}
    </span>
  {/if}
  <Icon name="next" label={t.open} />
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    min-height: var(--target);
    border-radius: 0.7rem;
    text-align: left;
  }

  .points {
    display: grid;
    flex: 1;
  }

  .points b {
    font: 400 1.1rem / 1.1 var(--display);
  }

  small {
    font-size: 0.8rem;
    line-height: 1.1;
  }

  .place {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    color: var(--teal-bright);
  }

  .place small,
  .place b {
    color: var(--cream);
  }

  .place b {
    margin-right: 0.15rem;
    font-size: 1.4rem;
  }
</style>
