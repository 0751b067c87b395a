<script lang="ts">
  import type { RunSummary } from '../../runs/types.ts';
  import type { MatchFilter } from './match-filter.ts';

  interface Props {
    summary: RunSummary;
    filter: MatchFilter;
    onfilter: (filter: MatchFilter) => void;
  }
  const { summary, filter, onfilter }: Props = $props();
  const [own, rival] = $derived([filter.entrants.at(0), filter.entrants.at(1)]);

  function chooseEntrants(...chosen: (number | undefined)[]): void {
    onfilter({ ...filter, entrants: chosen.filter((entrant) => entrant !== undefined), page: 1 });
  }
</script>

<div>
  <select class="input" aria-label="Bot" bind:value={() => own, (entrant) => chooseEntrants(entrant)}>
    <option value={undefined}>Any bot</option>
    {#each summary.bots as { label }, entrant (entrant)}<option value={entrant}>{label}</option>{/each}
  </select>
  {#if own !== undefined}
    <select class="input" aria-label="Rival" bind:value={() => rival, (entrant) => chooseEntrants(own, entrant)}>
      <option value={undefined}>vs anyone</option>
      {#each summary.bots as { label }, entrant (entrant)}
        {#if entrant !== own}<option value={entrant}>vs {label}</option>{/if}
      {/each}
    </select>
  {/if}
  <select class="input" aria-label="Map" bind:value={() => filter.map, (map) => onfilter({ ...filter, map, page: 1 })}>
    <option value={undefined}>Any map</option>
    {#each summary.maps as name, map (map)}<option value={map}>{name}</option>{/each}
  </select>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    max-width: 100%;
  }

  select {
    max-width: 10rem;
    text-overflow: ellipsis;
  }
</style>
