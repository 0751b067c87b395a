<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, note, tools, children }: { title: string; note?: string; tools?: Snippet; children: Snippet } =
    $props();
  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <header>
    <div>
      <h2 {id}>{title}</h2>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 10px 16px;
    margin-bottom: 16px;
  }
</style>
