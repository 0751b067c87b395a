<!-- Profile's part on the league: the only place that shows past weeks. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Tier } from '../../../../server/protocol/leagues.ts';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { nav } from '../shell/nav.ts';
  import { league, refreshIfDue } from './league.ts';
  import MovementMark from './MovementMark.svelte';
  import { DIRECTIONS } from './standing.ts';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';

  const heard = $derived(league.value);

  onMount(() => refreshIfDue(Date.now()));
</script>

{#snippet tierAs(label: string, tier: Tier)}
  <div class="tier">
    <TierBadge {tier} size={3.25} />
    <p><small>{label}</small> <b>{t.tiers[tier]}</b></p>
  </div>
{/snippet}

<Panel title={t.league}>
  <div class="tiers">
    {#if heard?.bestTier}
      {@render tierAs(t.current, heard.tier)}
      {@render tierAs(t.best, heard.bestTier)}
    {:else}
      <div class="tier">
        <TierBadge tier="tin" size={3.25} isLocked />
        <p>{heard !== null ? t.newText(t.tiers[heard.tier]) : league.isStale ? t.failed : t.loading}</p>
      </div>
    {/if}
    <Button size="small" icon="next" aria-label={t.open} onclick={() => nav.push('leagues')} />
  </div>
  {#if heard !== null && heard.history.length > 0}
    <h3>{t.history}</h3>
    <ol aria-label={t.history}>
      {#each heard.history as { weekId, tier, movement, rank, clubSize } (weekId)}
        <li>
          <TierBadge {tier} size={2.1} isLocked={movement === 'frozen'} />
          <MovementMark direction={DIRECTIONS[movement]} />
          <span class="unseen">{weekId}: {t.tiers[tier]}, {t.place(rank, clubSize)}, {t.movements[movement]}</span>
        </li>
      {/each}
    </ol>
  {:else if heard?.bestTier}
    <small>{t.noHistory}</small>
  {/if}
</Panel>

<style>
  .tiers,
  .tier {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .tier {
    flex: 1 1 auto;
  }

  p {
    display: grid;
    line-height: 1.1;
  }

  b {
    font: 400 1.1rem / 1.05 var(--display);
  }

  small,
  h3 {
    color: var(--ink-soft);
    font: 600 0.85rem / 1.1 var(--body);
  }

  h3 {
    margin-bottom: -0.35rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    padding: 0.35rem 0.25rem;
    border-radius: 0.8rem;
    background: var(--cream-deep);
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.1rem;
    font-size: 0.9rem;
  }
</style>
