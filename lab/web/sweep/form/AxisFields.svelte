<script lang="ts">
  import { groups, sort } from 'd3';
  import type { Knob } from '../../../../sim/core/knobs.ts';
  import { formatRange } from '../../form/draft.ts';
  import { suggestAxis, type AxisDraft } from './draft.ts';

  let {
    knobs,
    axis = $bindable(),
    isInvalid,
  }: { knobs: readonly Knob[]; axis: AxisDraft; isInvalid: boolean } = $props();
  const knob = $derived(knobs.find(({ name }) => name === axis.knob));
  // Weights come first, since they are what a designer changes most.
  const tables = $derived(
    sort(
      groups(knobs, ({ weightIn }) => weightIn),
      ([table]) => table === undefined,
    ),
  );

  function suggest(name: string, relative?: boolean): void {
    const chosen = knobs.find((known) => known.name === name);
    if (chosen) Object.assign(axis, suggestAxis(chosen, relative));
  }
</script>

<select class="input knob" aria-label="Knob" bind:value={() => axis.knob, suggest}>
  <option value="" disabled>Choose a knob…</option>
  {#each tables as [table, members] (table)}
    <optgroup label={table ? `Weights: ${table}` : 'Rules'}>
      {#each members as { name, aliases } (name)}<option value={name}>
          {aliases ? `${aliases[0]} (${name})` : name}
        </option>{/each}
    </optgroup>
  {/each}
</select>
{#if knob}
  <select
    class="input"
    aria-label="Given as"
    bind:value={() => axis.relative, (relative) => suggest(axis.knob, relative)}
  >
    <option value={true}>multiplied by</option>
    <option value={false}>set to</option>
  </select>
  <input
    class="input figure"
    aria-label={axis.relative ? 'Factors' : 'Values'}
    autocomplete="off"
    spellcheck="false"
    aria-invalid={isInvalid}
    bind:value={axis.values}
  />
  <p class="note">
    {knob.meaning}.
    {axis.relative
      ? '2 doubles what each map has, and 1 leaves it alone.'
      : `Usually ${knob.default}; it takes ${formatRange(knob)}.`}
  </p>
{/if}

<style>
  .knob {
    flex: 0 1 19rem;
    width: 19rem;
    font-weight: 600;
  }

  input {
    flex: 1 1 7rem;
    width: 7rem;
  }

  p {
    width: 100%;
    padding-inline: 2px;
  }
</style>
