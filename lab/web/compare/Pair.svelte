<!-- Two boards over their one transport, with panels beside them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Viewing } from '../match/viewing.ts';

  /** `viewing` gives the boards their shape. */
  const { viewing, boards, transport, children }: { viewing: Viewing } & Record<Part, Snippet> = $props();
  type Part = 'boards' | 'transport' | 'children';
  const { width, height } = $derived(viewing.board.size(viewing.config));
</script>

<div class="pair" style:--aspect={width / height}>
  <div class="screens">
    <div class="boards">{@render boards()}</div>
    {@render transport()}
  </div>
  <div class="stack panels">{@render children()}</div>
</div>

<style>
  .pair {
    /* As large as lets both boards and their controls be seen at once. */
    --pair-width: max(520px, calc((100svh - 320px) * 2 * var(--aspect)));

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap) 24px;
  }

  .screens {
    width: 100%;
    max-width: var(--pair-width);
    margin-inline: auto;
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(4px, 1.2vw, 14px);
    margin-bottom: 8px;
  }

  .panels {
    gap: 12px;
  }

  .panels > :global(.card) {
    padding: 14px 16px;
  }

  @media (min-width: 900px) {
    .pair {
      grid-template-columns: min(var(--pair-width), 100% - 364px) minmax(0, 1fr);
    }
  }
</style>
