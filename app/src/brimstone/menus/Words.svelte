<!-- A caption in a box of fixed height, so that nothing moves under a finger when it changes. -->
<script lang="ts">
  import type { Caption } from '../battle/captions.ts';

  const { caption }: { caption: Caption } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="slab" role="status" tabindex="0">
  <b>{caption.title}</b>
  {#each caption.lines as line, at (at)}<p>{line}</p>{/each}
</div>

<style>
  div {
    height: var(--words, 4.9rem);
    padding-block: 0.3rem 0;
    overflow-y: auto;
  }

  b {
    color: var(--sulphur);
  }

  p {
    font-size: 0.87rem;
    line-height: 1.15;
  }
</style>
