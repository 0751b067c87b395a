<!-- Fills the form from a sweep file or a spreadsheet, chosen or pasted. The file is read here and sent nowhere. -->
<script lang="ts">
  import { messageOf } from '../../../../sim/core/errors.ts';
  import type { GameOffer } from '../../../serve/protocol.ts';
  import type { SweepRequest } from '../../../sweeps/types.ts';
  import Problem from '../../form/Problem.svelte';
  import { carriesFiles } from '../../open/drag.ts';
  import Dialog from '../../shell/Dialog.svelte';
  import Icon from '../../shell/Icon.svelte';
  import FileButton from './FileButton.svelte';

  /** `onread` may refuse with an error. */
  const { offer, onread }: { offer: GameOffer; onread: (file: Partial<SweepRequest>) => void } = $props();
  let isOpen = $state(false);
  let pasted = $state('');
  let problem = $state<string>();

  async function read(source: File | string): Promise<void> {
    try {
      const { readImport } = await import('./import.ts');
      onread(await readImport(offer, source));
      [isOpen, problem] = [false, undefined];
    } catch (error) {
      problem = messageOf(error);
    }
  }

  // A prevented default keeps the lab from taking the file for a replay.
  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    isOpen = true;
    void read(file);
  }
</script>

<svelte:body {ondrop} ondragover={(event) => carriesFiles(event) && event.preventDefault()} />

<button type="button" class="button" onclick={() => (isOpen = true)}><Icon name="upload" />From a file</button>

{#if isOpen}
  <Dialog title="Fill the form from a file" onclose={() => ([isOpen, problem] = [false, undefined])}>
    <div>
      <p class="note">
        A spreadsheet with a column for each knob and a row for each table to try, saved as CSV or copied from its
        cells; or a sweep file in YAML or JSON.
      </p>
      <textarea class="input" aria-label="Pasted text" placeholder="Paste here" spellcheck="false" bind:value={pasted}
      ></textarea>
      <Problem message={problem} />
      <footer>
        <FileButton look="button" accept=".csv,.tsv,.txt,.yaml,.yml,.json" onpick={read}>
          <Icon name="upload" />Choose a file
        </FileButton>
        <button type="button" class="button primary" onclick={() => read(pasted)}>Use the text</button>
      </footer>
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    overflow-wrap: anywhere;
  }

  textarea {
    height: 12rem;
    padding: 10px;
    color: inherit;
    font:
      0.8125rem/1.5 ui-monospace,
      monospace;
    white-space: pre;
    resize: vertical;
  }

  footer {
    display: flex;
    justify-content: space-between;
  }
</style>
