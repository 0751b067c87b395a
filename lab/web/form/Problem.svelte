<script lang="ts">
  import { sentence } from '../text/wording.ts';

  const { id, message }: { id?: string; message: string | undefined } = $props();
</script>

{#if message}<p {id} role="alert">{sentence(message)}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    margin-top: 6px;
    color: var(--danger);
    font-size: 0.8125rem;
    font-weight: 500;
  }
</style>
