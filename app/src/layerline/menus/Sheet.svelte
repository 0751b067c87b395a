<!-- A dialog within a thumb's reach, open for as long as it is mounted. Escape is the game's back, and is handled there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();
  /** The tap that opened it must not also close it. */
  let isPressedBeside = false;

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  aria-labelledby={id}
  closedby="none"
  oncancel={(event) => event.preventDefault()}
  onpointerdown={({ target, currentTarget }) => (isPressedBeside = target === currentTarget)}
  onclick={({ target, currentTarget }) => isPressedBeside && target === currentTarget && onclose()}
  {@attach show}
>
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
