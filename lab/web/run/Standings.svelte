<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import type { Standing } from '../../runs/types.ts';
  import { counted, formatCount, formatRating, formatShare } from '../text/wording.ts';
  import Entrant from './Entrant.svelte';
  import { entrantColour } from './standings.ts';

  const { bots }: { bots: readonly Standing[] } = $props();
</script>

<table class="rows">
  <thead>
    <tr>
      <th scope="col" colspan="2">Bot</th>
      <th scope="col" class="right">Rating</th>
      <th scope="col" class="right">Win rate</th>
      <th scope="col" class="scale wide-only" aria-hidden="true"><div><i>0%</i><i>50%</i><i>100%</i></div></th>
      <th scope="col" class="right wide-only">Won</th>
      <th scope="col" class="right wide-only">Drawn</th>
      <th scope="col" class="right wide-only">Lost</th>
    </tr>
  </thead>
  <tbody class="figure">
    {#each rank(bots) as bot, place (bot.entrant)}
      <tr>
        <td class="place">{bot.matches === 0 ? '' : place + 1}</td>
        <th scope="row">
          <Entrant entrant={bot.entrant} label={bot.label} />
          {#if bot.faults > 0}<small class="faults">{counted(bot.faults, 'fault')}</small>{/if}
        </th>
        {#if bot.matches === 0}
          <td class="right note" colspan="2">Has not played</td>
          <td class="wide-only"></td>
        {:else}
          <td class="right">
            <b>{formatRating(bot.elo)}</b>
            <small>{formatRating(bot.eloLow)} to {formatRating(bot.eloHigh)}</small>
          </td>
          <td class="right">
            <b>{formatShare(bot.winRate, 1)}</b>
            <small>{formatShare(bot.winRateLow)} to {formatShare(bot.winRateHigh)}</small>
          </td>
          <td class="scale wide-only" aria-hidden="true">
            <div class="axis" style:color={entrantColour(bot.entrant)}>
              <i class="bar" style:width="{100 * bot.winRate}%"></i>
              <i class="range" style:left="{100 * bot.winRateLow}%" style:right="{100 * (1 - bot.winRateHigh)}%"></i>
              <i class="dot" style:left="{100 * bot.winRate}%"></i>
            </div>
          </td>
        {/if}
        <td class="right wide-only">{formatCount(bot.wins)}</td>
        <td class="right wide-only">{formatCount(bot.draws)}</td>
        <td class="right wide-only">{formatCount(bot.losses)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody :is(th, td) {
    padding-block: 7px;
  }

  .place {
    width: 1.4rem;
    color: var(--soft-ink);
  }

  tbody th,
  b {
    font-weight: 620;
  }

  small {
    display: block;
    color: var(--soft-ink);
    font-size: 0.72rem;
    font-weight: 400;
    line-height: 1.2;
  }

  .faults {
    color: var(--danger);
  }

  table .scale {
    width: 42%;
    padding-inline: 28px 20px;
  }

  th.scale div {
    display: flex;
    justify-content: space-between;
  }

  th i {
    font-style: normal;
    font-weight: 400;
  }

  .axis {
    position: relative;
    height: 18px;
    border-radius: 4px;
    background: linear-gradient(var(--line-strong) 0 0) 50% / 1px 100% no-repeat var(--well);
  }

  .axis i {
    position: absolute;
    inset-block: 0;
    transition: all 0.45s;
  }

  .bar {
    border-radius: 4px 0 0 4px;
    background: currentColor;
    opacity: 0.25;
  }

  .range {
    border-inline: 2px solid;
    margin-inline: -1px;
    background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat;
  }

  .dot {
    width: 8px;
    margin: 5px -4px;
    border-radius: 50%;
    background: currentColor;
  }
</style>
