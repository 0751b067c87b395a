<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../../web/shell/Icon.svelte';

  const { tone, children }: { tone: 'good' | 'unsure' | 'bad'; children: Snippet } = $props();
</script>

<span class={tone} role="status">
  <Icon name={tone === 'good' ? 'check' : 'alert'} size={14} />{@render children()}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .unsure {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .bad {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
