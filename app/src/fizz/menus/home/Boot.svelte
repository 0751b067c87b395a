<script lang="ts">
  import { onMount } from 'svelte';
  import { drawStudioMark, SPLASH_COLOUR, STUDIO_MARK_ASPECT } from '../../../../art/fizz/brand/index.ts';
  import Bubbles from '../../ui/Bubbles.svelte';
  import Canvas from '../../../core/ui/Canvas.svelte';
  import Rays from '../../ui/Rays.svelte';
  import { bootReady } from '../../shell/boot.ts';
  import Logo from '../../shell/Logo.svelte';
  import { nav } from '../../shell/nav.ts';
  import { t } from './strings.ts';

  const STUDIO_MS = 900;
  const BOOT_MS = 2300;
  let stage = $state<'studio' | 'logo' | 'over'>('studio');
  const dismiss = (): void => void (stage = 'over');

  onMount(() => {
    const timers = [setTimeout(() => stage === 'studio' && (stage = 'logo'), STUDIO_MS), setTimeout(dismiss, BOOT_MS)];
    return () => timers.forEach(clearTimeout);
  });
  $effect(() => {
    if (stage === 'over' && bootReady.get()) nav.home();
  });
</script>

<svelte:window onkeydown={dismiss} />

<main style:background={SPLASH_COLOUR}>
  <Bubbles />
  {#if stage === 'studio'}
    <h1 class="studio" style:aspect-ratio={STUDIO_MARK_ASPECT}>
      <Canvas label="Fizzlab" draw={(context, { width }) => drawStudioMark(context, width)} />
    </h1>
  {:else}
    <Rays />
    <h1><Logo /></h1>
  {/if}
  {#if bootReady.get()}<button type="button" onclick={dismiss}><span>{t.start}</span></button>{/if}
</main>

<style>
  main {
    --rays-size: 130vmax;
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  h1 {
    position: relative;
    width: min(84vw, 60vh, 30rem);
    animation: pop-in 0.5s var(--spring);
  }

  .studio {
    width: min(60vw, 18rem);
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: end center;
    width: 100%;
    padding-bottom: calc(12vh + var(--safe-bottom));
  }

  span {
    padding: 0.5rem 1.25rem;
    border-radius: 2rem;
    background: var(--ink);
    font: 400 1.2rem var(--display);
    animation: pop-in 0.35s var(--spring);
  }
</style>
