<script lang="ts">
  import type { Standing, Tier } from '../../../../server/protocol/leagues.ts';
  import Icon from '../ui/Icon.svelte';
  import Rays from '../ui/Rays.svelte';
  import { formatLeft, type Countdown } from './countdown.ts';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';

  const { tier, club, countdown }: { tier: Tier; club: Standing; countdown: Countdown } = $props();
</script>

<section aria-labelledby="league-name">
  <div class="badge"><Rays /><TierBadge {tier} size={5.75} /></div>
  <div class="words">
    <h2 id="league-name">{t.leagueOf(t.tiers[tier])}</h2>
    <p class={['figures', countdown.state]} role="timer">
      <Icon name="clock" />
      {#if countdown.state === 'running'}
        {t.endsIn(formatLeft(countdown.leftMs))}
      {:else}
        {countdown.state === 'off' ? t.countdownOff : t.weekOver}
      {/if}
    </p>
    <dl>
      <div>
        <dt>{t.rank}</dt>
        <dd><b class="figures">{club.you.rank}</b> {t.ofClub(club.rows.length)}</dd>
      </div>
      <div>
        <dt>{t.points}</dt>
        <dd><b class="figures">{club.you.points}</b></dd>
      </div>
    </dl>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  .badge {
    --rays-size: 10rem;
    position: relative;
  }

  .words {
    position: relative;
    display: grid;
    flex: 1;
    gap: 0.2rem;
    min-width: 0;
  }

  h2 {
    font-size: 1.6rem;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    color: var(--teal-bright);
  }

  .off {
    color: #aab8bd;
  }

  dl {
    display: flex;
    gap: 0.35rem;
    margin: 0;
  }

  dl div {
    display: flex;
    flex: auto;
    align-items: baseline;
    justify-content: center;
    gap: 0.3rem;
    padding: 0.15rem 0.4rem 0.05rem;
    border-radius: 0.7rem;
    background: #ffffff1f;
    font-size: 0.85rem;
    white-space: nowrap;
  }

  dd {
    margin: 0;
  }

  b {
    font-size: 1.4rem;
  }
</style>
