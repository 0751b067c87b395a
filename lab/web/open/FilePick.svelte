<!-- A button and a place to drop a file. It raises the source of a replay that opens, and says why of one that does not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../../sim/core/errors.ts';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import { carriesFiles, keepOnly } from './drag.ts';
  import { sentence } from '../text/wording.ts';

  interface Props {
    onpick: (source: string) => void;
    label?: string;
    /** Stands above the button. */
    children?: Snippet;
  }
  const { onpick, label = 'Choose a replay', children }: Props = $props();
  let input: HTMLInputElement;
  let isOver = $state(false);
  let isReading = $state(false);
  let problem = $state<string>();

  async function open(files: FileList | null | undefined): Promise<void> {
    const chosen = [...(files ?? [])];
    // Or choosing the same file again, once it is mended, would raise no change.
    input.value = '';
    if (chosen.length === 0) return;
    [isReading, problem] = [true, undefined];
    try {
      onpick(await keepOnly(chosen));
    } catch (error) {
      problem = sentence(messageOf(error));
    } finally {
      isReading = false;
    }
  }

  // A prevented default tells the lab's own drop target that this one has taken the drag.
  function ondragover(event: DragEvent): void {
    isOver = carriesFiles(event);
    if (isOver) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    isOver = false;
    void open(event.dataTransfer?.files);
  }
</script>

<div
  class={{ over: isOver }}
  role="group"
  aria-label={label}
  {ondragover}
  {ondrop}
  ondragleave={() => (isOver = false)}
>
  {@render children?.()}
  <p>
    <button class="button primary" aria-disabled={isReading} onclick={() => isReading || input.click()}>
      <Icon name="upload" />{label}
    </button>
    <span class="note" role="status">{isReading ? 'Reading it…' : 'or drop one here'}</span>
  </p>
  <input bind:this={input} type="file" hidden onchange={() => open(input.files)} />
  {#if problem}<Notice>{problem}</Notice>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 14px;
    padding: clamp(18px, 3vw, 28px);
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius);
  }

  .over {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 12px;
  }
</style>
