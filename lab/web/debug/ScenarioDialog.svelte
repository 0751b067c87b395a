<script lang="ts">
  import type { Analyst } from '../../../sim/core/analyst.ts';
  import { download } from '../match/download.ts';
  import type { Viewing } from '../match/viewing.ts';
  import Dialog from '../shell/Dialog.svelte';
  import Icon from '../shell/Icon.svelte';
  import { formatCount } from '../text/wording.ts';
  import { exportFrame } from './scenario.ts';

  interface Props {
    viewing: Viewing;
    analyst: Analyst;
    step: number;
    onclose: () => void;
  }
  const { viewing, analyst, step, onclose }: Props = $props();
  const { fileName, text, command } = $derived(exportFrame(viewing, analyst, step));
  let isCopied = $state(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(command);
    isCopied = true;
  }
</script>

<Dialog title="Export step {formatCount(step)} as a scenario" {onclose}>
  <div class="stack">
    <p>
      It starts from this frame, repeats everyone's inputs, and expects what came of them. It holds as it is: change
      <code>expect</code> to what should have happened, and it is a failing test.
    </p>
    <textarea readonly aria-label="Scenario" wrap="off" rows="13" value={text}></textarea>
    <div class="row">
      <button class="button primary" onclick={() => download(new Blob([text], { type: 'application/json' }), fileName)}>
        <Icon name="download" />Download scenario
      </button>
      <span class="note">Save it, and run:</span>
    </div>
    <div class="row command">
      <code>{command}</code>
      <!-- Browsers offer no clipboard to a lab that is reached over plain HTTP from another machine. -->
      {#if isSecureContext}<button class="button" onclick={copy}>{isCopied ? 'Copied' : 'Copy'}</button>{/if}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    gap: 12px;
    font-size: 0.875rem;
  }

  textarea {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
    color: inherit;
    font:
      0.75rem/1.45 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    resize: vertical;
    scrollbar-width: thin;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }

  .command code {
    flex: 1;
    padding: 10px 12px;
    border-radius: 10px;
    font-size: 0.8125rem;
    user-select: all;
  }
</style>
