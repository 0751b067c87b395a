<!-- The header of the map's file. -->
<script lang="ts">
  import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { DROPS } from '../../../../sim/fizz/maps/header.ts';
  import { PACKS } from '../../../../sim/fizz/maps/shipped.generated.ts';
  import Problem from '../../../web/form/Problem.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import { formatShare } from '../../../web/text/wording.ts';
  import { hasShippedName, type Review } from './review.ts';

  interface Props {
    draft: MapDraft;
    faults: Review['fields'];
    /** The keystrokes in one field share a `gesture`. */
    onchange: (change: Partial<MapDraft>, gesture?: string) => void;
  }
  const { draft, faults, onchange }: Props = $props();
  const MAX_TEXT_LENGTH = 200;
  const id = $props.id();

  const total = $derived(draft.dropWeights.reduce((sum, weight) => sum + Number(weight), 0));

  function setWeight(drop: number, weight: string): void {
    onchange({ dropWeights: draft.dropWeights.with(drop, weight) }, `weight ${drop}`);
  }
</script>

{#snippet text(field: 'name' | 'tags', label: string, placeholder?: string)}
  <label>
    {label}
    <input
      class="input"
      autocomplete="off"
      spellcheck="false"
      maxlength={MAX_TEXT_LENGTH}
      {placeholder}
      aria-invalid={faults[field] !== undefined}
      aria-describedby="{id}-{field}"
      bind:value={() => draft[field], (value) => onchange({ [field]: value }, field)}
    />
  </label>
{/snippet}

<Panel title="Details">
  <div class="pairs">
    {@render text('name', 'Name')}
    {@render text('tags', 'Tags', 'open, fast')}
    <Problem id="{id}-name" message={faults.name} />
    <Problem id="{id}-tags" message={faults.tags} />
    {#if hasShippedName(draft)}
      <p class="note">A shipped map has this name. Choose another, unless you mean to replace its file.</p>
    {/if}
    <label>
      Pack
      <select class="input" bind:value={() => draft.pack, (pack) => onchange({ pack })}>
        {#each PACKS as pack (pack.id)}<option value={pack.id}>{pack.title}</option>{/each}
      </select>
    </label>
    <label>
      Players
      <select class="input" bind:value={() => draft.players, (players) => onchange({ players })}>
        {#each [2, 3, 4] as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
  </div>
  <fieldset>
    <legend>Drop weights <span class="note">The odds of what a block leaves.</span></legend>
    <div class="weights">
      {#each DROPS as name, drop (name)}
        <div>
          <label>
            <span class="note">{name}</span>
            <input
              class="input figure"
              inputmode="numeric"
              autocomplete="off"
              maxlength={MAX_TEXT_LENGTH}
              aria-invalid={faults.dropWeights !== undefined}
              aria-describedby="{id}-weights"
              bind:value={() => draft.dropWeights[drop], (weight) => setWeight(drop, weight)}
            />
          </label>
          {#if !faults.dropWeights}<p class="note">{formatShare(Number(draft.dropWeights[drop]) / total)}</p>{/if}
        </div>
      {/each}
    </div>
    <Problem id="{id}-weights" message={faults.dropWeights} />
  </fieldset>
</Panel>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px 12px;
  }

  .pairs .note {
    grid-column: 1 / -1;
    color: var(--caution);
  }

  label,
  legend {
    font-size: 0.875rem;
    font-weight: 600;
  }

  label {
    display: grid;
    gap: 4px;
  }

  .input,
  .note {
    font-weight: 400;
  }

  .input {
    width: 100%;
  }

  fieldset {
    min-width: 0;
    margin-top: 14px;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 4px;
  }

  legend .note {
    margin-left: 6px;
  }

  .weights {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    align-items: end;
    gap: 6px;
  }

  .weights .note {
    font-size: 0.75rem;
    line-height: 1.25;
  }

  .weights span::first-letter {
    text-transform: uppercase;
  }

  .weights p {
    padding: 4px 0 0 11px;
  }
</style>
