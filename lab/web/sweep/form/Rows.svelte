<!-- A list of a form to which rows are added, and from which they are removed. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import Problem from '../../form/Problem.svelte';
  import Icon from '../../shell/Icon.svelte';

  interface Props {
    /** Such as "knob". */
    noun: string;
    rows: Row[];
    least?: number;
    make: () => Row;
    problemOf?: (index: number) => string | undefined;
    /** A row's fields. */
    children: Snippet<[index: number, isInvalid: boolean]>;
  }
  let { noun, rows = $bindable(), least = 0, make, problemOf, children }: Props = $props();
</script>

<div class="list">
  {#each rows as row, index (row)}
    {const problem = $derived(problemOf?.(index))}
    <div class="row" role="group" aria-label="{noun} {index + 1}">
      <div class="fields">{@render children(index, problem !== undefined)}</div>
      {#if rows.length > least}
        <button
          type="button"
          class="remove"
          aria-label="Remove {noun} {index + 1}"
          onclick={() => rows.splice(index, 1)}
        >
          <Icon name="close" size={14} />
        </button>
      {/if}
      <Problem message={problem} />
    </div>
  {/each}
  <button type="button" class="text-button" onclick={() => rows.push(make())}>
    <Icon name="plus" size={14} />Add a {noun}
  </button>
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--well) 60%, transparent);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    font-size: 0.875rem;
  }

  .remove {
    display: grid;
    place-content: center;
    width: 32px;
    height: 38px;
    margin-inline: 4px -4px;
    color: var(--soft-ink);
  }

  .remove:hover {
    color: var(--danger);
  }

  .text-button {
    justify-self: start;
  }
</style>
