<script lang="ts">
  import { counted, formatCount } from '../text/wording.ts';
  import type { Comparison } from './comparison.ts';
  import Causes from './Causes.svelte';
  import Summary from './Summary.svelte';

  const { comparison, step, onjump }: { comparison: Comparison; step: number; onjump: (step: number) => void } =
    $props();
  const { finding, left, right, firstStep } = $derived(comparison);
  const [shorter, longer] = $derived(left.steps < right.steps ? ['left', 'right'] : ['right', 'left']);
</script>

{#snippet jump()}
  <button class="button" aria-disabled={step === firstStep} onclick={() => onjump(firstStep)}>Go there</button>
{/snippet}

{#if finding.kind === 'parted'}
  <Summary
    title={firstStep === 0 ? 'They differ from the start' : `They part at step ${formatCount(firstStep)}`}
    tone="caution"
    tools={jump}
  >
    {const [first, ...others] = $derived(finding.fields)}
    <p class="note">
      First in <code>{first.name}</code>{others.length > 0 ? ` and ${counted(others.length, 'other field')}` : ''}.
    </p>
    <Causes causes={finding.causes} sides={['Left', 'Right']} />
  </Summary>
{:else if finding.kind === 'lengths'}
  <Summary title="The {shorter} stops at step {formatCount(firstStep - 1)}" tone="caution" tools={jump}>
    <p class="note">
      Up to there they are the same. The {longer} goes on for {counted(
        Math.abs(left.steps - right.steps),
        'more step',
      )}.
    </p>
  </Summary>
{:else}
  <Summary title="They are the same match" tone="good">
    <p class="note">
      Every field agrees in all {counted(left.steps, 'step')}. Names, notes and inputs that change nothing do not count.
    </p>
  </Summary>
{/if}
