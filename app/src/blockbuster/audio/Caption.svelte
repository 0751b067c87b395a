<script lang="ts">
  const { text }: { text: string | undefined } = $props();
</script>

<div role="status">
  {#key text}
    {#if text}<p>{text}</p>{/if}
  {/key}
</div>

<style>
  /* Above the stick and the tally, and clear of the buttons. */
  div {
    position: absolute;
    inset: auto calc(var(--gutter-right) + 5.6rem) calc(var(--gutter-bottom) + 9.4rem) var(--gutter-left);
    pointer-events: none;
  }

  p {
    width: fit-content;
    max-width: 15rem;
    padding: 0.3rem 0.8rem;
    border-radius: 1rem 1rem 1rem 0.2rem;
    background: var(--cream);
    box-shadow: 0 0.15rem #00000040;
    color: var(--shadow);
    font: 700 1.1rem / 1.15 var(--round);
    animation: rise 0.2s ease-out;
  }
</style>
