<script lang="ts">
  import { page } from '$app/state';

  if (page.status === 404) location.replace('/');
</script>

{#if page.status !== 404}
  <p role="alert" style:color="white">Brimstone could not start. Your progress is kept. Reload to try again.</p>
{/if}
