<!-- One screen of the stack. A covered screen stays mounted, so it keeps its state, its scroll and its focus. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import Failure from './Failure.svelte';
  import type { BackResult, Entry } from '../../core/navigation/navigation.ts';
  import { provideScreen } from '../../core/navigation/screen.ts';
  import { loadScreen, type ScreenLoader } from '../../core/navigation/screen-cache.ts';

  interface Props {
    entry: Entry;
    load: ScreenLoader;
    isCovered: boolean;
    back: () => BackResult;
    interceptBack: (handler: () => void) => () => void;
    children: Snippet;
  }
  const { entry, load, isCovered, back, interceptBack, children }: Props = $props();
  let layer: HTMLElement;
  let lastFocus: EventTarget | null = null;

  provideScreen({
    get isCovered() {
      return isCovered;
    },
    back: () => back(),
    interceptBack: (handler) => interceptBack(handler),
  });

  $effect(() => {
    if (isCovered) return;
    (lastFocus instanceof HTMLElement && lastFocus.isConnected ? lastFocus : layer).focus({ preventScroll: true });
  });
</script>

<div
  bind:this={layer}
  class="layer"
  data-screen={entry.name}
  tabindex="-1"
  hidden={isCovered}
  onfocusin={(event) => (lastFocus = event.target)}
>
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#await loadScreen(load) then module}
      {const Content = module.default as Component<object>}
      <Content {...entry.props} />
    {:catch}
      <Failure />
    {/await}
    {#snippet failed()}<Failure />{/snippet}
  </svelte:boundary>
  {@render children()}
</div>

<style>
  .layer {
    position: fixed;
    inset: 0;
    overflow: hidden;
    outline: none;
  }
</style>
