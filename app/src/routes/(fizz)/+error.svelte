<script lang="ts">
  import { page } from '$app/state';
  import Failure from '../../fizz/ui/Failure.svelte';

  if (page.status === 404) location.replace('/');
</script>

{#if page.status !== 404}<Failure />{/if}
