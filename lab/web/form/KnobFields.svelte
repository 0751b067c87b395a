<!-- A field for every knob, folded away. An empty one changes nothing. -->
<script lang="ts">
  import type { Knob } from '../../../sim/core/knobs.ts';
  import Icon from '../shell/Icon.svelte';
  import { formatRange, type Problems } from './draft.ts';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    knobs: readonly Knob[];
    texts: Record<string, string>;
    problems: Problems;
  }
  let { title, knobs, texts = $bindable(), problems }: Props = $props();
  const changed = $derived(Object.values(texts).filter((text) => text.trim() !== '').length);
</script>

<details class="card">
  <summary>
    <Icon name="right" />
    <h2>{title}</h2>
    <span class="note">{changed === 0 ? 'The rules as shipped' : `${changed} changed`}</span>
  </summary>
  <div>
    {#each knobs as knob (knob.name)}
      <TextField
        label={knob.name}
        hint={knob.meaning}
        range={formatRange(knob)}
        placeholder={String(knob.default)}
        inputmode="decimal"
        problem={problems[`knob:${knob.name}`]}
        bind:value={texts[knob.name]}
      />
    {/each}
  </div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 9px;
    cursor: pointer;
  }

  [open] summary :global(svg) {
    rotate: 90deg;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: 14px 56px;
    margin-top: 18px;
  }
</style>
