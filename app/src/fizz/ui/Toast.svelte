<script lang="ts">
  import { currentToast } from './toast.ts';

  const shown = $derived(currentToast.get());
</script>

<div role="status">
  {#key shown}
    <!-- As a popover it is drawn over dialogs too. A web view without popovers shows it beneath them. -->
    {#if shown !== null}<p popover="manual" {@attach (element) => element.showPopover?.()}>{shown.text}</p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: calc(0.6rem + var(--safe-top)) 0 auto;
    z-index: 100;
    width: fit-content;
    max-width: min(26rem, 100% - 8.25rem);
    margin: 0 auto;
    padding: 0.55rem 0.7rem;
    border: 0.15rem solid var(--cream);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--cream);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: pop-in 0.3s var(--spring);
  }
</style>
