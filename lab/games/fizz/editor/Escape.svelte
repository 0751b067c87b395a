<script lang="ts">
  import type { EscapeProof } from '../../../../sim/fizz/analysis/escape-proof.ts';
  import { describeCase, describeMargin } from '../../../../sim/fizz/analysis/escape-wording.ts';
  import Icon from '../../../web/shell/Icon.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import { counted } from '../../../web/text/wording.ts';
  import { toneOf } from './tile-words.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    proof: EscapeProof | undefined;
    showsMargins: boolean;
    onwatch: () => void;
  }
  let { proof, showsMargins = $bindable(), onwatch }: Props = $props();

  const TONES = { safe: 'good', tight: 'unsure', deadly: 'bad' } as const;
  const worst = $derived(proof?.worst);
  const deadly = $derived(proof?.tiles.filter((tile) => tile !== null && tile.marginSteps < 0).length ?? 0);
</script>

<Panel title="Escape">
  {#snippet tools()}
    {#if worst}
      <Verdict tone={TONES[toneOf(worst)]}>
        {deadly > 0 ? counted(deadly, 'deadly tile') : `Holds, with ${describeMargin(worst)}`}
      </Verdict>
    {/if}
  {/snippet}
  <p class="note">
    Can a player outrun their own can? Each tile shows the steps to spare at worst, at 15 steps a second.
  </p>
  {#if worst}<p class="worst">The worst: {describeCase(worst)}.</p>{/if}
  <div>
    <label><input type="checkbox" bind:checked={showsMargins} />Show the numbers</label>
    {#if deadly > 0}<button class="button" onclick={onwatch}><Icon name="play" />Watch the best attempt</button>{/if}
  </div>
</Panel>

<style>
  .worst {
    margin-top: 6px;
    font-size: 0.8125rem;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-top: 10px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 0.875rem;
    cursor: pointer;
  }
</style>
