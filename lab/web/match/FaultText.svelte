<script lang="ts">
  /** Its first line says what happened, and the rest is the end of the bot's standard error. */
  const { message }: { message: string } = $props();
  const [headline, ...log] = $derived(message.split('\n'));
</script>

{headline}{#if log.length > 0}<samp>{log.join('\n')}</samp>{/if}

<style>
  samp {
    display: block;
    max-height: 12lh;
    margin-top: 8px;
    overflow-y: auto;
    font-size: 0.75rem;
    white-space: pre-wrap;
  }
</style>
