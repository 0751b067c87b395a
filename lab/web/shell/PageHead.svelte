<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** For a page that needs the height. */
    isCompact?: boolean;
    /** The line under the title. */
    children?: Snippet;
    actions?: Snippet;
  }
  const { title, isCompact = false, children, actions }: Props = $props();
</script>

<svelte:head><title>{title} · Fizzlab</title></svelte:head>

<header class={{ compact: isCompact }}>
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

  .compact {
    margin-top: -6px;
  }

  .compact h1 {
    font-size: 1.3rem;
  }

  .compact p {
    margin-top: 2px;
    font-size: 0.8125rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  /* Words alone fit in one row. */
  @media (max-width: 560px) {
    .compact .actions {
      gap: 5px;
    }

    .compact .actions > :global(.button:not(.square)) {
      padding-inline: 7px;
      font-size: 0.8125rem;
    }

    .compact .actions > :global(.button:not(.square) > svg) {
      display: none;
    }
  }
</style>
