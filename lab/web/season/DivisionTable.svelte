<script lang="ts">
  import { fateOf } from '../../season/promotion.ts';
  import type { Season } from '../../season/types.ts';
  import { formatDifference } from '../../season/wording.ts';
  import { counted, formatCount } from '../text/wording.ts';

  const ARROWS = { up: '▲', down: '▼', none: '■' };

  const { season, division }: { season: Season; division: number } = $props();
</script>

<table class="rows">
  <thead>
    <tr>
      <th scope="col" colspan="2">Bot</th>
      <th scope="col" class="right wide-only">Played</th>
      <th scope="col" class="right">Won</th>
      <th scope="col" class="right wide-only">Drawn</th>
      <th scope="col" class="right">Lost</th>
      <th scope="col" class="right wide-only">{season.scoreName}</th>
      <th scope="col" class="right">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each season.divisions[division].rows as row, place (row.name)}
      {const fate = $derived(fateOf(season, division, row.name))}
      <tr>
        <td class="place figure">{place + 1}</td>
        <th scope="row">
          <span>{row.name}</span>
          {#if fate}<small class={fate.move}>
              <i aria-hidden="true">{fate.words === 'Champion' ? '★' : ARROWS[fate.move]}</i>
              {fate.words}
            </small>{/if}
          {#if row.faults > 0}<small class="down">Failed in {counted(row.faults, 'match', 'matches')}</small>{/if}
        </th>
        <td class="right figure wide-only">{formatCount(row.played)}</td>
        <td class="right figure">{formatCount(row.wins)}</td>
        <td class="right figure wide-only">{formatCount(row.draws)}</td>
        <td class="right figure">{formatCount(row.losses)}</td>
        <td class="right figure wide-only">{formatDifference(row)}</td>
        <td class="right figure"><b>{formatCount(row.points)}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.875rem;
  }

  .rows tbody :is(th, td) {
    padding-block: 7px;
  }

  .place {
    width: 1.6rem;
    color: var(--soft-ink);
  }

  tbody th {
    width: 50%;
    font-weight: 620;
    overflow-wrap: anywhere;
  }

  span {
    margin-right: 8px;
  }

  small {
    display: inline-block;
    margin-right: 8px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 550;
  }

  i {
    font-size: 0.65rem;
    font-style: normal;
  }

  .up {
    color: var(--accent);
  }

  .down {
    color: var(--danger);
  }
</style>
