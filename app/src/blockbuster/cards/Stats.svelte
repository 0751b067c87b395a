<script lang="ts">
  import { formatScore } from '../wording.ts';

  /** Each number by its name. */
  const { stats }: { stats: Readonly<Record<string, number | string>> } = $props();
</script>

<dl>
  {#each Object.entries(stats) as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{typeof value === 'number' ? formatScore(value) : value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-evenly;
    gap: 0.6rem;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--soft);
    font-size: 0.85rem;
  }

  dd {
    font: 400 1.5rem / 1.15 var(--poster);
  }
</style>
