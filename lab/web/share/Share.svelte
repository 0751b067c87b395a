<!-- A button, and the dialog that it opens: a replay as one HTML file, or a stretch of it as a GIF. -->
<script lang="ts">
  import type { Viewing } from '../match/viewing.ts';
  import GifMaker from './gif/GifMaker.svelte';
  import PageOffer from './PageOffer.svelte';

  const { viewing, step }: { viewing: Viewing; step: number } = $props();
  const id = $props.id();
  let isOpen = $state(false);
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 15V4M7.5 8L12 3.5 16.5 8M5 13v7h14v-7" /></svg>Share
</button>

{#if isOpen}
  <!-- Keys stay in the dialog, or the viewer's shortcuts would take the arrows from its sliders. -->
  <dialog
    class="card"
    aria-labelledby={id}
    closedby="any"
    onclose={() => (isOpen = false)}
    onkeydown={(event) => event.stopPropagation()}
    {@attach (dialog) => dialog.showModal()}
  >
    <header>
      <h2 {id}>Share this match</h2>
      <button
        class="button square"
        aria-label="Close"
        onclick={(event) => event.currentTarget.closest('dialog')?.close()}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18" /></svg>
      </button>
    </header>
    <GifMaker {viewing} {step}><PageOffer replay={viewing.replay} /></GifMaker>
  </dialog>
{/if}

<style>
  dialog {
    width: 820px;
    max-width: calc(100vw - 16px);
    max-height: calc(100svh - 16px);
    margin: auto;
    box-shadow: 0 24px 64px #00000059;
    color: var(--ink);
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: #080a14a6;
  }

  dialog :global(h3) {
    font-size: 0.9375rem;
    font-weight: 650;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 14px;
  }

  h2 {
    font-size: 1.2rem;
  }

  svg {
    width: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
