<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { tone = 'danger', children }: { tone?: 'danger' | 'caution'; children: Snippet } = $props();
</script>

<div class={tone} role="alert">
  <Icon name="alert" size={18} />
  <p>{@render children()}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    padding: 12px 16px;
    border-radius: 10px;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .caution {
    background: var(--caution-wash);
    color: var(--caution);
  }
</style>
