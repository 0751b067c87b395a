<!-- The foot of a form, always in sight: what would be played, and the button that starts it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../shell/Icon.svelte';

  const { label, isSending, children }: { label: string; isSending: boolean; children: Snippet } = $props();
</script>

<footer>
  <p class="note" role="status">{@render children()}</p>
  <button class="button primary" aria-disabled={isSending}><Icon name="play" size={14} />{label}</button>
</footer>

<style>
  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 16px;
    margin-block: -8px;
    padding-block: 12px;
    background: var(--page);
    overflow-wrap: anywhere;
  }
</style>
