<script lang="ts">
  import { rank } from '../../runs/ranking.ts';
  import type { Standing } from '../../runs/types.ts';
  import { counted, formatCount, formatRating, formatShare } from '../text/wording.ts';
  import Entrant from './Entrant.svelte';
  import RangeBar from './RangeBar.svelte';
  import './ranked.css';
  import { entrantColour } from './standings.ts';

  const { bots }: { bots: readonly Standing[] } = $props();
</script>

<table class="rows ranked">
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
            <RangeBar
              value={bot.winRate}
              low={bot.winRateLow}
              high={bot.winRateHigh}
              colour={entrantColour(bot.entrant)}
            />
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
  .place {
    width: 1.4rem;
    color: var(--soft-ink);
  }

  .ranked .faults {
    color: var(--danger);
  }
</style>
