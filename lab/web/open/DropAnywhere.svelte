<!-- Makes the whole window a place to drop a replay, wherever no other target has taken the drag. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { messageOf } from '../../../sim/core/errors.ts';
  import Icon from '../shell/Icon.svelte';
  import Notice from '../shell/Notice.svelte';
  import { sentence } from '../text/wording.ts';
  import { carriesFiles, keepOnly } from './drag.ts';

  const { onpick }: { onpick: (source: string) => void } = $props();
  let isOver = $state(false);
  let problem = $state<string>();

  afterNavigate(() => (problem = undefined));

  function ondragover(event: DragEvent): void {
    isOver = carriesFiles(event) && !event.defaultPrevented;
    if (isOver) event.preventDefault();
  }

  async function ondrop(event: DragEvent): Promise<void> {
    isOver = false;
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    problem = undefined;
    try {
      onpick(await keepOnly([...(event.dataTransfer?.files ?? [])]));
    } catch (error) {
      problem = sentence(messageOf(error));
    }
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)} />

{#if isOver}
  <div class="veil"><p><Icon name="upload" size={20} />Drop a replay to open it</p></div>
{/if}
{#if problem}
  <div class="toast card">
    <Notice>{problem}</Notice>
    <button class="button square" aria-label="Dismiss" onclick={() => (problem = undefined)}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    display: grid;
  }

  .veil {
    inset: 10px;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 20px;
    background: color-mix(in srgb, var(--page) 70%, transparent);
    pointer-events: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 14px 24px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }

  .toast {
    inset: auto 12px 20px;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    max-width: 42rem;
    margin-inline: auto;
    padding: 8px;
    box-shadow: 0 8px 32px #00000040;
  }
</style>
