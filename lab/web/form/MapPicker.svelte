<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from '../shell/Panel.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    maps: readonly string[];
    chosen: string[];
    problem: string | undefined;
    /** Stands under the list. */
    children?: Snippet;
  }
  let { maps, chosen = $bindable(), problem, children }: Props = $props();
  const hasEveryMap = $derived(chosen.length === maps.length);
</script>

<Panel title="Maps">
  {#snippet tools()}
    <button type="button" class="text-button" onclick={() => (chosen = hasEveryMap ? [] : [...maps])}>
      {hasEveryMap ? 'Clear all' : 'Choose all'}
    </button>
  {/snippet}
  <div>
    {#each maps as map (map)}
      <label><input type="checkbox" value={map} bind:group={chosen} />{map}</label>
    {/each}
  </div>
  {@render children?.()}
  <Problem message={problem} />
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    font-size: 0.875rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 9px;
    padding-block: 3px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
