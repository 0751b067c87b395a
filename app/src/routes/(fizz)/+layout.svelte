<script lang="ts">
  import '../../core/ui/theme.css';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

{@render children()}
