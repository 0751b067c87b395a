<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title?: string; children: Snippet } = $props();
</script>

<section class={{ titled: title !== undefined }}>
  {#if title !== undefined}<h2>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.75rem 0.75rem 1rem;
    border: var(--line);
    border-radius: 1.25rem;
    background: var(--cream);
    box-shadow:
      inset 0 -0.3rem 0 var(--cream-deep),
      0 0.25rem 0 #2e1a1459;
    color: var(--ink);
  }

  .titled {
    margin-top: 0.9rem;
  }

  h2 {
    align-self: start;
    max-width: 100%;
    margin-top: -1.8rem;
    padding: 0.25rem 0.8rem 0.3rem;
    border: var(--line);
    border-radius: 0.75rem;
    background: var(--red);
    color: #fff;
    font-size: 1.1rem;
    rotate: -1.5deg;
  }
</style>
