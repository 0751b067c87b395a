<!-- The ways to start a draft, and to save it. The whole window takes a dropped map. -->
<script lang="ts">
  import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { carriesFiles } from '../../../web/open/drag.ts';
  import Icon from '../../../web/shell/Icon.svelte';
  import Starts from './Starts.svelte';

  interface Props {
    onstart: (draft: MapDraft) => void;
    onfiles: (files: File[]) => void;
    onsave: () => void;
  }
  const { onstart, onfiles, onsave }: Props = $props();
  let input: HTMLInputElement;
  let isOver = $state(false);
  let isChoosing = $state(false);

  function picked(): void {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would raise no change.
    input.value = '';
    if (files.length > 0) onfiles(files);
  }

  // These run before the lab's own drop target, and a prevented default tells it that the drag is taken.
  function ondragovercapture(event: DragEvent): void {
    isOver = carriesFiles(event);
    if (isOver) event.preventDefault();
  }

  function ondropcapture(event: DragEvent): void {
    isOver = false;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    onfiles([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window
  {ondragovercapture}
  {ondropcapture}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

<button class="button" onclick={() => (isChoosing = true)}><Icon name="plus" />Start from…</button>
<button class={['button', { primary: isOver }]} onclick={() => input.click()}>
  <Icon name="upload" />{isOver ? 'Drop to open' : 'Open'}
</button>
<input bind:this={input} type="file" hidden onchange={picked} />
<button class="button primary" onclick={onsave}><Icon name="download" />Save .map</button>
{#if isChoosing}<Starts {onstart} onclose={() => (isChoosing = false)} />{/if}
