<!-- A dialog within a thumb's reach, open for as long as it is mounted. Escape is the game's back, and is handled there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { showModal } from '../../core/ui/modal.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();
</script>

<dialog aria-labelledby={id} {@attach (dialog) => showModal(dialog, () => onclose())}>
  <div>
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: max(8px, env(safe-area-inset-top)) 8px max(8px, env(safe-area-inset-bottom));
    border: 0;
    background: #000a;
    color: inherit;
  }

  dialog[open] {
    display: flex;
  }

  div {
    display: grid;
    gap: 0.6rem;
    width: min(26rem, 100%);
    max-height: 100%;
    margin: auto auto 0;
    padding: 1.1rem 1rem 1rem;
    overflow: hidden auto;
    border: 1px solid var(--edge);
    border-radius: 1.2rem;
    background: var(--room);
    text-align: center;
  }

  @media (min-width: 600px) {
    div {
      margin: auto;
    }
  }
</style>
