<!-- One side of a comparison while the two are being chosen. -->
<script lang="ts">
  import type { Reading } from '../client/poll.ts';
  import Notice from '../shell/Notice.svelte';
  import { counted, lineUp, sentence } from '../text/wording.ts';
  import type { Opened } from './open.ts';
  import SourcePick from './SourcePick.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    title: string;
    source: string | null;
    reading: Reading<Opened>;
    onpick: (source: string) => void;
  }
  const { title, source, reading, onpick }: Props = $props();
  const { value, failure } = $derived(reading);
</script>

<Summary {title} tone={value && 'good'}>
  {#if failure}
    <Notice>{sentence(failure.message)}</Notice>
  {:else if value}
    <p class="note">
      <b>{value.title}</b> · {lineUp(value.viewing.replay.players)} · {counted(value.viewing.steps, 'step')}
    </p>
  {:else}
    <p class="note" role="status">{source === null ? 'No replay yet' : 'Opening it…'}</p>
  {/if}
  <SourcePick label="Choose the {title.toLowerCase()} replay" chosen={source} {onpick} />
</Summary>

<style>
  p {
    margin-bottom: 4px;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
