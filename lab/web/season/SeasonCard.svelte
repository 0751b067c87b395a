<script lang="ts">
  import { seasonPath, type SeasonView } from '../../season/types.ts';
  import Card from '../runs/Card.svelte';
  import { describeSeason, stateOf, titleOf } from './standing.ts';

  const LEADERS = 3;

  const { view }: { view: SeasonView } = $props();
  const { id, season, updatedAt, problem } = $derived(view);
</script>

<Card href={seasonPath(id)} title={titleOf(view)} kind="League" state={stateOf(view)} {updatedAt} {problem}>
  {#if season}<p class="note">{id} · {describeSeason(season)}</p>{/if}
  {#snippet aside()}
    <ol aria-label="Leaders">
      {#each season?.divisions.at(0)?.rows.slice(0, LEADERS) ?? [] as { name, points }, place (name)}
        <li><span class="note">{place + 1}</span><b>{name}</b><span class="figure">{points} points</span></li>
      {/each}
    </ol>
  {/snippet}
</Card>

<style>
  li {
    display: grid;
    grid-template-columns: 1.2rem minmax(0, 1fr) auto;
    align-items: baseline;
    font-size: 0.875rem;
  }

  b {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
