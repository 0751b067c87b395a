<!-- What a new draft can start from. -->
<script lang="ts">
  import { board } from '../../../../app/boards/fizz/board.ts';
  import { blankDraft, draftOf, type MapDraft } from '../../../../sim/fizz/maps/draft.ts';
  import { SHIPPED_MAPS } from '../../../../sim/fizz/maps/shipped.generated.ts';
  import BoardCanvas from '../../../web/match/BoardCanvas.svelte';
  import Dialog from '../../../web/shell/Dialog.svelte';
  import { sceneOf } from './scene.ts';

  const { onstart, onclose }: { onstart: (draft: MapDraft) => void; onclose: () => void } = $props();

  const STARTS = new Map<string, MapDraft>([
    ['A blank field', blankDraft()],
    ['Pillars only', blankDraft(true)],
    ...SHIPPED_MAPS.map((map) => [map.name, draftOf(map)] as const),
  ]);
</script>

<Dialog title="Start from" {onclose}>
  <p class="note">This replaces the draft on the board. Undo brings it back.</p>
  <!-- Closing the dialog by its form hands the focus back to the button that opened it. -->
  <form method="dialog">
    {#each STARTS as [name, draft] (name)}
      <button aria-label={name} onclick={() => onstart(draft)}>
        <BoardCanvas {board} scene={sceneOf(draft.grid, draft.pack)} label={name} />
        {name}
      </button>
    {/each}
  </form>
</Dialog>

<style>
  form {
    --radius: 8px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 4px;
    margin: 10px -6px 0;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px;
    border-radius: 12px;
    font-size: 0.75rem;
    font-weight: 600;
  }

  button:hover {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
