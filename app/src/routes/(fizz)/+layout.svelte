<script lang="ts">
  import '../../fizz/ui/theme.css';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

{@render children()}
