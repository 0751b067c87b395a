<!-- A button, and the dialog that it opens: a replay as one HTML file, or a stretch of it as a GIF. -->
<script lang="ts">
  import type { Viewing } from '../match/viewing.ts';
  import Dialog from '../shell/Dialog.svelte';
  import Icon from '../shell/Icon.svelte';
  import GifMaker from './gif/GifMaker.svelte';
  import PageOffer from './PageOffer.svelte';

  const { viewing, step }: { viewing: Viewing; step: number } = $props();
  let isOpen = $state(false);
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (isOpen = true)}><Icon name="upload" />Share</button>

{#if isOpen}
  <Dialog title="Share this match" onclose={() => (isOpen = false)}>
    <GifMaker {viewing} {step}><PageOffer replay={viewing.replay} /></GifMaker>
  </Dialog>
{/if}
