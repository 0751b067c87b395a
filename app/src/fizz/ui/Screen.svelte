<!-- A menu's frame: a kiosk's awning with the title, a body that scrolls, and a counter for the main action. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useScreen } from '../../core/navigation/screen.ts';
  import Bubbles from './Bubbles.svelte';
  import Button from './Button.svelte';
  import { t } from './strings.ts';

  interface Props {
    title: string;
    hasBack?: boolean;
    /** To the right of the title. */
    corner?: Snippet;
    /** Under the awning, where it does not scroll away. */
    pinned?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }
  const { title, hasBack = true, corner, pinned, footer, children }: Props = $props();
  const screen = useScreen();
</script>

<main>
  <Bubbles />
  <header>
    <div class="bar">
      <div>
        {#if hasBack}<Button icon="back" cue="back" aria-label={t.back} onclick={() => screen.back()} />{/if}
      </div>
      <h1 class="outlined">{title}</h1>
      <div class="corner">{@render corner?.()}</div>
    </div>
  </header>
  {#if pinned !== undefined}<div class="pinned"><div>{@render pinned()}</div></div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll a page of plain text) -->
  <div class="scroller" role="group" aria-label={title} tabindex="0" data-scroller>
    <div class="body">{@render children()}</div>
  </div>
  {#if footer !== undefined}<footer><div>{@render footer()}</div></footer>{/if}
</main>

<style>
  main {
    --column: 34rem;
    --left: calc(0.75rem + var(--safe-left));
    --right: calc(0.75rem + var(--safe-right));
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: linear-gradient(var(--teal-deep), var(--teal));
  }

  header {
    --stripe: 2.25rem;
    position: relative;
    z-index: 2;
    padding: calc(0.5rem + var(--safe-top)) var(--right) 0.3rem var(--left);
    background: linear-gradient(90deg, var(--red) 50%, #b9231c 0) center / calc(2 * var(--stripe));
  }

  header::after {
    --scallop: calc(var(--stripe) / 2) 0.7rem;
    content: '';
    position: absolute;
    inset: calc(100% - 1px) 0 auto;
    height: 0.75rem;
    background:
      radial-gradient(var(--scallop) at 25% 0, var(--red) 96%, #0000),
      radial-gradient(var(--scallop) at 75% 0, #b9231c 96%, #0000);
    background-position: center;
    background-size: calc(2 * var(--stripe));
    filter: drop-shadow(0 0.19rem 0 var(--ink));
  }

  .bar {
    display: grid;
    grid-template-columns: minmax(3rem, 1fr) auto minmax(3rem, 1fr);
    align-items: center;
    gap: 0.5rem;
    max-width: var(--column);
    min-height: 3rem;
    margin: auto;
  }

  h1 {
    font-size: 1.75rem;
    text-align: center;
    animation: pop-in 0.35s var(--spring);
  }

  .corner {
    justify-self: end;
  }

  .pinned {
    position: relative;
    flex: none;
    padding: 1.2rem var(--right) 0.6rem var(--left);
    overflow: hidden;
    border-bottom: var(--line);
    background: var(--night);
  }

  .pinned div {
    display: grid;
    gap: 0.5rem;
    max-width: var(--column);
    margin: auto;
  }

  .pinned + .scroller {
    padding-top: 0.75rem;
  }

  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 1.5rem var(--right) calc(1rem + var(--safe-bottom)) var(--left);
    overflow: hidden auto;
    scroll-padding: 2.5rem;
    scrollbar-color: var(--teal-bright) transparent;
    scrollbar-width: thin;
  }

  :global([data-keys]) .scroller:focus {
    outline-offset: -0.25rem;
    filter: none;
  }

  .scroller:not(:last-child) {
    padding-bottom: 0.75rem;
  }

  .body {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.75rem;
    width: 100%;
    max-width: var(--column);
    margin-inline: auto;
    animation: rise-in 0.3s var(--spring);
  }

  footer {
    position: relative;
    padding: 0.85rem var(--right) calc(0.6rem + var(--safe-bottom)) var(--left);
    border-top: var(--line);
    background: var(--night);
    box-shadow: inset 0 0.3rem 0 #c5d3d8;
  }

  footer div {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
    max-width: 26rem;
    margin: auto;
  }
</style>
