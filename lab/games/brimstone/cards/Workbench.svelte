<script lang="ts">
  import { describeItems, describePassives, describeStats } from '../../../../app/boards/brimstone/card-text.ts';
  import type { Rules } from '../../../../sim/brimstone/rules.ts';
  import Panel from '../../../web/shell/Panel.svelte';
  import Face from './Face.svelte';
  import { changedKnobs, knobsOfCard, type Edits } from './workbench.ts';

  const {
    rules,
    chosen,
    edits,
    onedit,
  }: { rules: Rules; chosen: string; edits: Edits; onedit: (edits: Edits) => void } = $props();
  const card = $derived(rules.byId.get(chosen)!);
  const flags = $derived(Object.entries(changedKnobs(edits)).map(([name, value]) => `--set ${name}=${value}`));
</script>

<Panel title={card.name}>
  <div class="about">
    {#if card.look}<Face look={card.look} size={72} />{/if}
    <p class="note">
      {card.role === 'hero' ? describeItems(rules, card.items) : `${describeStats(card)}. ${describePassives(card)}`}
    </p>
  </div>
  <div class="numbers">
    {#each knobsOfCard(chosen) as { name, meaning, min, max, default: shipped } (name)}
      <label class="note" title={meaning}>
        {name.slice(chosen.length + 1)}
        <input
          class="input"
          type="number"
          {min}
          {max}
          placeholder={String(shipped)}
          value={Number.isNaN(edits[name]) ? '' : (edits[name] ?? shipped)}
          oninput={({ currentTarget }) => onedit({ ...edits, [name]: currentTarget.valueAsNumber })}
        />
      </label>
    {/each}
  </div>
  {#if flags.length > 0}
    <p class="note">Play uses these changes. To play them yourself:</p>
    <code>fizzlab play brimstone {flags.join(' ')}</code>
    <button class="text-button" onclick={() => onedit({})}>Undo them all</button>
  {:else}
    <p class="note">Change a number and press Play. The same seeds are used again, so only your change differs.</p>
  {/if}
</Panel>

<style>
  .about {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 12px;
  }

  .numbers {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
    margin-block: 14px;
  }

  input {
    width: 100%;
    padding-inline: 8px 2px;
  }

  code {
    display: block;
    margin-block: 6px;
    font-size: 0.8125rem;
  }
</style>
