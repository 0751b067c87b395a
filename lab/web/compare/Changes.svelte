<script lang="ts">
  import type { FieldChange } from '../../../sim/core/replay/diff.ts';
  import { formatValues } from './wording.ts';

  interface Props {
    label: string;
    /** The heads of the three columns. */
    heads: readonly string[];
    changes: readonly FieldChange[];
    /** How many rows show before it scrolls. */
    rows: number;
  }
  const { label, heads, changes, rows }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be within the keyboard's reach) -->
<div role="region" aria-label={label} tabindex={changes.length > rows ? 0 : undefined} style:--rows={rows}>
  <table>
    <thead>
      <tr>
        {#each heads as head (head)}<th scope="col">{head}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each changes as change (change.name)}
        <tr>
          <th scope="row">{change.name}</th>
          {#each formatValues(change) as value, side (side)}<td>{value}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    /* Half a row more, to show that there are more. */
    max-height: calc((var(--rows) + 1.5) * 27px);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  table {
    table-layout: fixed;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    line-height: 18px;
  }

  th,
  td {
    padding: 4px 6px 4px 0;
    font-weight: 400;
    text-align: left;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  td {
    font-weight: 600;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--card);
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }

  thead th:first-child {
    width: 50%;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
