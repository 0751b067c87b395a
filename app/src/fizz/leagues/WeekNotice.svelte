<!-- The result of the player's last week, once on each device. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Rays from '../ui/Rays.svelte';
  import { save } from '../save/save.ts';
  import { league } from './league.ts';
  import MovementMark from './MovementMark.svelte';
  import { DIRECTIONS, resultKey } from './standing.ts';
  import { t } from './strings.ts';
  import TierBadge from './TierBadge.svelte';

  const result = $derived(league.value?.history.at(-1));
  const { leagueResult, howToPlay } = $derived(save.get('seen'));
</script>

<!-- It waits for the welcome, which a second device shows first. -->
{#if result !== undefined && resultKey(result) !== leagueResult && howToPlay}
  {const { movement, tier, nextTier, rank, clubSize, points } = $derived(result)}
  {const close = (): void => save.set('seen', { leagueResult: resultKey(result) })}
  <Dialog title={t.resultTitles[movement]} onclose={close}>
    <div class={['stage', movement]}>
      {#if movement === 'promoted'}<Rays />{/if}
      {#if tier !== nextTier}<span class="from"><TierBadge {tier} size={3} /></span>{/if}
      <span class="to"><TierBadge tier={nextTier} size={7.5} /></span>
      {#if tier !== nextTier}<span class="mark"><MovementMark direction={DIRECTIONS[movement]} /></span>{/if}
    </div>
    <p>
      <b>{t.results[movement](t.tiers[nextTier])}</b>
      {#if movement !== 'frozen'}{t.place(rank, clubSize)} · {t.pointsIn(points)}{/if}
    </p>
    {#snippet actions()}<Button tone="sun" data-primary onclick={close}>{t.close}</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .stage {
    --rays-size: 26rem;
    position: relative;
    display: grid;
    flex: none;
    grid-template: 'from to mark' / 1fr auto 1fr;
    place-items: center;
    margin: -1rem -1rem 0;
    padding: 1.1rem 0.5rem;
    overflow: hidden;
    border-bottom: var(--line);
    background: var(--night);
  }

  .stage.promoted {
    background: var(--teal);
  }

  .from {
    grid-area: from;
    opacity: 0.7;
  }

  .to {
    grid-area: to;
  }

  .mark {
    position: relative;
    display: flex;
    grid-area: mark;
    font-size: 2.2rem;
  }

  .promoted .to,
  .promoted .mark {
    animation: soar 0.7s var(--spring);
  }

  .demoted .to,
  .demoted .mark {
    animation: sag 1s ease-out;
  }

  b {
    display: block;
    margin-bottom: 0.2rem;
    font: 400 1.4rem / 1.1 var(--display);
  }

  @keyframes soar {
    from {
      transform: translateY(4rem) scale(0.4);
    }
  }

  @keyframes sag {
    from {
      transform: translateY(-1rem);
    }
  }
</style>
