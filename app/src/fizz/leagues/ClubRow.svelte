<script lang="ts">
  import type { StandingRow } from '../../../../server/protocol/leagues.ts';
  import { BANDS } from '../../../art/fizz/leagues/colours.ts';
  import Icon from '../ui/Icon.svelte';
  import Portrait from '../shell/Portrait.svelte';
  import MovementMark from './MovementMark.svelte';
  import type { Zone } from './standing.ts';
  import { t } from './strings.ts';

  const { row, zone, isYou }: { row: StandingRow; zone: Zone | null; isYou: boolean } = $props();
  const { rank, name, chugger, skin, points, joinedLate, isFrozen } = $derived(row);
  const outfit = $derived({ chugger, skin });
  // Without points nobody moves, wherever they stand.
  const heading = $derived(points > 0 ? zone : null);
</script>

<li
  class={{ frozen: isFrozen }}
  style:--wash={zone === null ? undefined : BANDS[zone].wash}
  aria-current={isYou || undefined}
  data-rank={rank}
  data-zone={zone}
>
  <span class="rank figures"><span class="unseen">{t.rank}</span>{rank}</span>
  <span class="portrait"><Portrait {outfit} /></span>
  <p>
    <b>
      <bdi>{name}</bdi>{#if isYou}<em>{t.you}</em>{/if}
    </b>
    {#if isFrozen}
      <small><Icon name="pause" />{t.frozen}</small>
    {:else if joinedLate}
      <small><Icon name="clock" />{t.joinedLate}</small>
    {/if}
  </p>
  {#if heading !== null}
    {#if isYou}<MovementMark direction={heading} />{/if}
    <span class="unseen">{t.zones[heading]}</span>
  {/if}
  <span class="points figures" aria-hidden="true">{points}</span>
  <span class="unseen">{t.pointsIn(points)}</span>
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 2.9rem;
    padding: 0.15rem 0.6rem 0.15rem 0.35rem;
    background: var(--wash, var(--cream));
  }

  :global([data-rank]) + li {
    box-shadow: inset 0 0.125rem 0 #2e1a1414;
  }

  /* Sticky at both edges. The offsets reach into the scroller's padding. */
  li[aria-current] {
    position: sticky;
    top: -0.45rem;
    bottom: -0.4rem;
    z-index: 1;
    min-height: 3.4rem;
    margin-inline: -0.6rem;
    padding-inline: 0.76rem 1.01rem;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
    box-shadow:
      inset 0 -0.25rem 0 var(--wash, var(--cream-deep)),
      0 0 0.6rem 0.1rem #140a1e73;
  }

  .rank {
    flex: none;
    width: 1.8rem;
    font-size: 1.15rem;
    text-align: center;
  }

  .portrait {
    flex: none;
    width: 2.35rem;
    height: 2.35rem;
    overflow: hidden;
    border: 0.125rem solid var(--ink);
    border-radius: 0.7rem;
    background: var(--teal);
  }

  p {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  b {
    font: 400 1.05rem / 1.1 var(--display);
    overflow-wrap: anywhere;
  }

  em {
    display: inline-block;
    margin-left: 0.35rem;
    padding: 0.1rem 0.4rem;
    border-radius: 0.5rem;
    background: var(--teal);
    color: #fff;
    font-size: 0.8rem;
    font-style: normal;
    vertical-align: 0.1rem;
  }

  small {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    color: var(--ink-soft);
    font-size: 0.78rem;
    line-height: 1.15;
  }

  .points {
    font-size: 1.3rem;
  }

  .frozen,
  .frozen small {
    color: #55525a;
  }

  .frozen:not([aria-current]) {
    background: #dedcdf;
  }

  .frozen .portrait {
    opacity: 0.55;
    filter: grayscale(1);
  }
</style>
