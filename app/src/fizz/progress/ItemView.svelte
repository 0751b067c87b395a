<!-- An item on its own ground, filling a positioned parent of any shape. -->
<script lang="ts">
  import type { Item } from '../../../../server/protocol/items.ts';
  import { drawBlastPreview } from '../../../boards/fizz/pictures.ts';
  import Canvas from '../../core/ui/Canvas.svelte';
  import Rays from '../ui/Rays.svelte';
  import ArenaView from '../shell/ArenaView.svelte';
  import ChuggerView from '../shell/ChuggerView.svelte';
  import Portrait from '../shell/Portrait.svelte';
  import { outfitWith } from './belongings.ts';

  /** A `still` is for where many are shown at once, or small. */
  const { item, pose = 'idle' }: { item: Item; pose?: 'still' | 'idle' | 'victory' } = $props();
  /** Each sets off what stands on it. */
  const GROUNDS = {
    ...{ rax: '#3fb8ae', puff: '#62aee8', nim: '#e78bb2', bolt: '#9a80e0' },
    ...{ classic: '#16343f', blue_raspberry: '#1a4a80', lime: '#24562c', grape: '#472a72' },
  };
  const ground = $derived(
    item.shelf === 'arena' ? undefined : GROUNDS[item.shelf === 'skin' ? item.chugger : item.blast],
  );
</script>

<span class={['view', item.shelf]} style:--ground={ground} data-decoration>
  {#if item.shelf === 'arena'}
    <ArenaView pack={item.pack} />
  {:else if item.shelf === 'blast'}
    <span class="square foam">
      <Canvas
        framesPerSecond={pose === 'still' ? 0 : 8}
        draw={(context, { width, pixelRatio, seconds }) => {
          // In the screen's own pixels, or the seams between tiles would show.
          context.resetTransform();
          drawBlastPreview(context, item.blast, width * pixelRatio, seconds);
        }}
      />
    </span>
  {:else if pose === 'still'}
    <span class="square"><Portrait outfit={item} /></span>
  {:else}
    <Rays />
    <span class="figure"><ChuggerView outfit={outfitWith(item)} state={pose} /></span>
  {/if}
</span>

<style>
  .view {
    --rays-size: 170cqmax;
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: radial-gradient(circle at 50% 55%, #fff5, #fff0 70%) var(--ground);
    container-type: size;
  }

  .blast::before {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(#fff0 0 25%, #ffffff14 0 50%) calc(50% + 14cqmin) calc(50% + 14cqmin) / 56cqmin
      56cqmin var(--ground);
  }

  .square {
    position: absolute;
    inset: 0;
    width: 100cqmin;
    height: 100cqmin;
    margin: auto;
  }

  .foam {
    width: 84cqmin;
    height: 84cqmin;
  }

  .figure {
    position: absolute;
    inset: -19% 0 -2%;
  }
</style>
