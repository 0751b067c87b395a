<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` is the line under the title. */
  const { title, children, actions }: { title: string; children?: Snippet; actions?: Snippet } = $props();
</script>

<svelte:head><title>{title} · Fizzlab</title></svelte:head>

<header>
  <div class="words">
    <h1>{title}</h1>
    <p>{@render children?.()}</p>
  </div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 20px;
  }

  .words {
    flex: 1 1 20rem;
    min-width: 0;
  }

  p {
    margin-top: 6px;
    color: var(--soft-ink);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
