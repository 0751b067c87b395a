<!-- Chooses what every chart of the page shows. -->
<script lang="ts">
  import type { Scene } from '../../sweeps/charts/scene.ts';
  import type { View } from './address.ts';
  import MetricOptions from './MetricOptions.svelte';

  const { scene, onview }: { scene: Scene; onview: (change: View) => void } = $props();
  const { results, metric, map, across, down } = $derived(scene);
  const { axes, design, maps } = $derived(results);
  const turnsAxes = $derived(axes.length > 1 && design !== 'table');

  // Choosing the knob that the other direction has swaps the two.
  const setAcross = (axis: number): void => onview({ across: axis, down: axis === down ? across : down });
  const setDown = (axis: number): void => onview({ down: axis, across: axis === across ? down : across });
</script>

{#snippet knobs()}
  {#each axes as { knob }, index (knob)}<option value={index}>{knob}</option>{/each}
{/snippet}

<div role="group" aria-label="What the charts show">
  <label>
    <span>Metric</span>
    <select class="input" bind:value={() => metric.name, (name) => onview({ metric: name })}>
      <MetricOptions metrics={results.metrics} />
    </select>
  </label>
  {#if maps.length > 1}
    <label>
      <span>Map</span>
      <select class="input" bind:value={() => map, (index) => onview({ map: index ?? undefined })}>
        <option value={null}>All maps</option>
        {#each maps as name, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if turnsAxes}
    <label>
      <span>Across</span><select class="input" bind:value={() => across, setAcross}>{@render knobs()}</select>
    </label>
    <label><span>Against</span><select class="input" bind:value={() => down, setDown}>{@render knobs()}</select></label>
  {:else}
    <p class="note wide-only">{metric.meaning}.</p>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 18px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  span {
    color: var(--soft-ink);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  select {
    max-width: 15rem;
    text-overflow: ellipsis;
  }

  @media (min-width: 721px) {
    div {
      position: sticky;
      top: 0;
      z-index: 2;
      margin: -10px -4px;
      padding: 10px 4px;
      background: var(--page);
    }
  }

  @media (max-width: 720px) {
    label {
      display: grid;
      flex: 1 1 40%;
      gap: 2px;
    }

    label:first-child {
      flex-basis: 100%;
    }

    div {
      column-gap: 8px;
    }

    select {
      max-width: none;
    }
  }
</style>
