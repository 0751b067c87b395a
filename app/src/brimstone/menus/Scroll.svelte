<!-- A modal page, open while it is mounted. Escape is the game's back, which unmounts it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { showModal } from '../../core/ui/modal.ts';

  const { title, children, actions }: { title: string; children: Snippet; actions: Snippet } = $props();
</script>

<dialog aria-label={title} {@attach (dialog) => showModal(dialog)}>
  <h2>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section tabindex="0" aria-label="{title}: details">{@render children()}</section>
  <div class="row">{@render actions()}</div>
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 0.7rem;
    width: min(27rem, 100% - 16px);
    max-width: none;
    max-height: calc(100% - 24px - 2 * env(safe-area-inset-top));
    margin: auto;
    padding: 0.9rem;
    border: 2px solid #8a6a2c;
    border-radius: 1rem;
    background: var(--night);
    color: inherit;
    animation: unroll 0.18s ease-out;
  }

  dialog::backdrop {
    background: #08050bb8;
  }

  h2 {
    color: var(--sulphur);
    font-size: 1.6rem;
    text-align: center;
  }

  section {
    display: grid;
    gap: 0.55rem;
    padding-bottom: 3px;
    overflow-y: auto;
    outline: none;
  }

  @keyframes unroll {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
