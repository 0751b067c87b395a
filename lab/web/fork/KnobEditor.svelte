<script lang="ts">
  import type { Knob, KnobValues } from '../../../sim/core/knobs.ts';
  import { formatRange } from '../form/draft.ts';
  import Problem from '../form/Problem.svelte';
  import TextField from '../form/TextField.svelte';
  import Panel from '../shell/Panel.svelte';
  import { findKnobs, type KnobReading } from './draft.ts';

  interface Props {
    knobs: readonly Knob[];
    inForce: KnobValues;
    reading: KnobReading;
    texts: Record<string, string>;
  }
  let { knobs, inForce, reading, texts = $bindable() }: Props = $props();
  let search = $state('');
  const found = $derived(findKnobs(knobs, search));
  // A search never hides a fault, which would stop the fork for no reason that can be seen.
  const shown = $derived(knobs.filter((knob) => found.includes(knob) || knob.name in reading.problems));
</script>

<Panel title="Knobs" note="What a round has rolled stays, so new odds apply from the next round.">
  {#snippet tools()}
    <input
      class="input"
      type="search"
      aria-label="Find a knob"
      placeholder="Search all {knobs.length}"
      bind:value={search}
    />
  {/snippet}
  <ul>
    {#each shown as knob (knob.name)}
      <li class={{ changed: knob.name in reading.changes }}>
        <TextField
          label={knob.name}
          hint={knob.meaning}
          range="now {inForce[knob.name]} · {formatRange(knob)}"
          placeholder={String(inForce[knob.name])}
          inputmode="decimal"
          problem={reading.problems[knob.name]}
          bind:value={texts[knob.name]}
        />
      </li>
    {:else}
      <li class="note">No knob matches “{search}”.</li>
    {/each}
  </ul>
  <Problem message={reading.conflict} />
</Panel>

<style>
  input {
    width: 8rem;
    font-size: 0.875rem;
  }

  ul {
    max-height: var(--knob-room);
    margin: -6px -8px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    padding: 6px 8px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .changed :global(input) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
