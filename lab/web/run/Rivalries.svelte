<!-- A gauntlet's first bot against each of the others. -->
<script lang="ts">
  import type { Rivalry, Standing } from '../../runs/types.ts';
  import { scoreOfElo } from '../../stats/pentanomial.ts';
  import { formatCount, formatRating, formatShare } from '../text/wording.ts';
  import Entrant from './Entrant.svelte';
  import RangeBar from './RangeBar.svelte';
  import './ranked.css';
  import { entrantColour } from './standings.ts';

  const { rivalries, bots }: { rivalries: readonly Rivalry[]; bots: readonly Standing[] } = $props();
</script>

<table class="rows ranked">
  <thead>
    <tr>
      <th scope="col">Against</th>
      <th scope="col" class="right">Lead</th>
      <th scope="col" class="right">Score</th>
      <th scope="col" class="scale wide-only" aria-hidden="true"><div><i>0%</i><i>50%</i><i>100%</i></div></th>
      {#each ['Above', 'Level', 'Below'] as title (title)}<th scope="col" class="right wide-only">{title}</th>{/each}
    </tr>
  </thead>
  <tbody class="figure">
    {#each rivalries as { entrant, wins, draws, losses, elo, eloLow, eloHigh } (entrant)}
      {const met = $derived(wins + draws + losses)}
      <tr>
        <th scope="row"><Entrant {entrant} label={bots[entrant].label} /></th>
        {#if met === 0}
          <td class="right note" colspan="2">Not met yet</td>
          <td class="wide-only"></td>
        {:else}
          {const value = $derived((wins + draws / 2) / met)}
          {const [low, high] = $derived([Math.min(value, scoreOfElo(eloLow)), Math.max(value, scoreOfElo(eloHigh))])}
          <td class="right">
            <b>{formatRating(elo)}</b><small>{formatRating(eloLow)} to {formatRating(eloHigh)}</small>
          </td>
          <td class="right"><b>{formatShare(value, 1)}</b><small>{formatShare(low)} to {formatShare(high)}</small></td>
          <td class="scale wide-only" aria-hidden="true">
            <RangeBar {value} {low} {high} colour={entrantColour(entrant)} />
          </td>
        {/if}
        {#each [wins, draws, losses] as count, at (at)}<td class="right wide-only">{formatCount(count)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
