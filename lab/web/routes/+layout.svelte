<script lang="ts">
  import '@fontsource-variable/inter/wght.css';
  import '../shell/theme.css';
  import '../shell/controls.css';
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import DropAnywhere from '../open/DropAnywhere.svelte';
  import { viewerHref } from '../open/sources.ts';
  import TopBar from '../shell/TopBar.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>
  <a class="button skip" href="#content">Skip to the content</a>
  <TopBar path={page.url.pathname} />
  <!-- Another run or match is another page, with nothing left over from the last. -->
  {#key page.url.pathname}
    <main id="content" class="stack">{@render children()}</main>
  {/key}
</div>
<DropAnywhere onpick={(source) => void goto(viewerHref(source))} />

<style>
  div {
    max-width: 1200px;
    margin-inline: auto;
    padding: 0 clamp(12px, 3vw, 32px) 40px;
  }

  main {
    padding-top: clamp(4px, 1vw, 12px);
  }

  .skip {
    position: absolute;
    top: 12px;
    z-index: 1;
  }

  .skip:not(:focus) {
    top: -100px;
  }
</style>
