<script lang="ts">
  import { nameSeats, type Viewing } from '../match/viewing.ts';
  import { counted } from '../text/wording.ts';
  import { changedRows, groupThings, rowsOf } from './inspect.ts';

  /** A new round changes hundreds of values. */
  const MAX_ROWS = 60;

  interface Props {
    viewing: Viewing;
    step: number;
    selected: string | null;
    onselect: (field: string | null) => void;
  }
  const { viewing, step, selected, onselect }: Props = $props();
  const { board, timeline, names } = $derived(viewing);
  const { config, frame } = $derived(viewing.sceneAt(step));
  const things = $derived(board.things(config, frame));
  const [before, now] = $derived([timeline.fieldsAt(step - 1), timeline.fieldsAt(step)]);
  const rows = $derived(selected === null ? changedRows(before, now) : rowsOf(selected, before, now));
</script>

<div>
  <select class="input" aria-label="Inspect" bind:value={() => selected ?? '', (field) => onselect(field || null)}>
    <option value="">Everything that changed</option>
    {#if selected !== null && !things.some(({ field }) => field === selected)}
      <option value={selected}>{selected}</option>
    {/if}
    {#each groupThings(things) as [group, members] (group)}
      <optgroup label={group}>
        {#each members as { field, label } (field)}<option value={field}>
            {nameSeats(label, names)}
          </option>{/each}
      </optgroup>
    {/each}
  </select>
  <table aria-label="Fields">
    <tbody>
      {#each rows.slice(0, MAX_ROWS) as row (row.name)}
        <tr class={{ changed: row.isChanged && selected !== null }}>
          <th scope="row">{row.name}</th>
          <td>
            {#if row.isChanged}<span>{row.before ?? 'none'} →</span>{/if}
            {row.now ?? 'none'}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > MAX_ROWS}<p class="note">And {counted(rows.length - MAX_ROWS, 'more value')}.</p>{/if}
  {#if selected === null}
    <p class="note">Click anything on the board for all of its state.</p>
  {:else if rows.length === 0}
    <p class="note">It is not in this frame.</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  select {
    height: 32px;
    font-weight: 600;
  }

  th,
  td {
    padding: 0 8px;
    font-variant-numeric: tabular-nums;
  }

  th {
    border-radius: 5px 0 0 5px;
    color: var(--soft-ink);
    font-weight: 400;
    text-align: left;
  }

  td {
    border-radius: 0 5px 5px 0;
    font-weight: 550;
    text-align: right;
  }

  span {
    color: var(--soft-ink);
    font-weight: 400;
  }

  .changed > * {
    background: var(--accent-wash);
  }

  p {
    padding-inline: 8px;
  }
</style>
