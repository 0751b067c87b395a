<!-- One centred column over the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** The share of the room that shows through. */
    see: number;
    /** At the top, with the room between it and the rest. */
    head?: Snippet;
    children: Snippet;
  }
  const { name, see, head, children }: Props = $props();
</script>

<div data-screen={name} style:--scrim="rgb(43 26 18 / {1 - see})">
  <div
    class={['column', { split: head }]}
    data-scroller
    {@attach (column) => column.querySelector<HTMLElement>('[data-primary]')?.focus({ preventScroll: true })}
  >
    {#if head}<header>{@render head()}</header>{/if}
    {@render children()}
  </div>
</div>

<style>
  [data-screen] {
    position: absolute;
    inset: 0;
    background: linear-gradient(#4a220880, transparent 35% 70%, #4a220866), var(--scrim);
  }

  .column {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.7rem;
    height: 100%;
    padding: calc(var(--gutter-top) + 1vh) max(var(--gutter-right), 50% - 12.5rem) calc(var(--gutter-bottom) + 1vh)
      max(var(--gutter-left), 50% - 12.5rem);
    overflow: hidden auto;
    text-align: center;
    animation: rise 0.3s ease-out;
  }

  header {
    margin-bottom: auto;
    padding-top: 2vh;
  }

  @media (max-height: 520px) {
    .column {
      gap: 0.5rem;
      padding-inline: max(var(--gutter-left), var(--gutter-right), 50% - 17rem);
    }

    header {
      padding: 0;
    }
  }
</style>
