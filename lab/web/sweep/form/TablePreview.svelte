<!-- The settings that a file gave one by one, as the lab understood them. -->
<script lang="ts">
  import { counted } from '../../text/wording.ts';
  import type { SweepDraft } from './draft.ts';

  let { draft = $bindable() }: { draft: SweepDraft } = $props();
  const baseline = $derived(
    Object.keys(draft.baseline).length > 0 ? [{ name: 'Baseline', knobs: draft.baseline }] : [],
  );
  const rows = $derived([...baseline, ...draft.table]);
  const columns = $derived([...new Set(rows.flatMap(({ knobs }) => Object.keys(knobs)))]);
</script>

{#if rows.length > 0}
  <header>
    <b>From the file: {counted(rows.length, 'row')}</b>
    <button type="button" class="text-button" onclick={() => Object.assign(draft, { table: [], baseline: {} })}>
      Remove
    </button>
  </header>
  <div>
    <table class="rows figure">
      <thead>
        <tr>
          <th scope="col">Name</th>{#each columns as knob (knob)}<th scope="col" class="right">{knob}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { name, knobs }, index (index)}
          <tr>
            <th scope="row">{name ?? ''}</th>
            {#each columns as knob (knob)}<td class="right">{knobs[knob] ?? '–'}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  header {
    display: flex;
    justify-content: space-between;
    font-size: 0.875rem;
  }

  b,
  tbody th {
    font-weight: 600;
  }

  div {
    max-height: 18rem;
    overflow: auto;
    font-size: 0.8125rem;
  }

  tbody :is(th, td) {
    padding-block: 5px;
  }
</style>
