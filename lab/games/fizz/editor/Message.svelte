<!-- What came of opening or saving a file. -->
<script lang="ts" module>
  export interface Words {
    readonly tone: 'good' | 'unsure' | 'bad';
    readonly text: string;
    readonly details?: readonly string[];
  }
</script>

<script lang="ts">
  import Icon from '../../../web/shell/Icon.svelte';
  import { sentence } from '../../../web/text/wording.ts';

  const MAX_DETAILS = 5;

  const { words, onclose }: { words: Words; onclose: () => void } = $props();
  const { tone, text, details = [] } = $derived(words);
</script>

<div class={['message', tone]} role="alert">
  <div>
    <p>{text}</p>
    {#each details.slice(0, MAX_DETAILS) as detail, index (index)}<p class="detail">{sentence(detail)}</p>{/each}
    {#if details.length > MAX_DETAILS}<p class="detail">And {details.length - MAX_DETAILS} more.</p>{/if}
  </div>
  <button aria-label="Dismiss" onclick={onclose}><Icon name="close" /></button>
</div>

<style>
  .message {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding-left: 16px;
    border-radius: 10px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .unsure {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .bad {
    background: var(--danger-wash);
    color: var(--danger);
  }

  .message div {
    padding-block: 12px;
  }

  .detail {
    font-size: 0.8125rem;
  }

  button {
    display: grid;
    padding: 14px;
  }
</style>
