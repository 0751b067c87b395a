<script lang="ts">
  import { CAMPAIGN, LESSON } from '../../../../sim/layerline/campaign.ts';
  import { positionOf } from '../../../../sim/layerline/position.ts';
  import { puzzleOf } from '../../../../sim/layerline/puzzle.ts';
  import type { Palette } from '../../../art/layerline/palette.ts';
  import { drawPicture, sizeOf } from '../../../boards/layerline/picture.ts';
  import Canvas, { type CanvasFrame } from '../../core/ui/Canvas.svelte';
  import type { Progress } from '../save.ts';

  interface Props {
    progress: Progress;
    palette: Palette;
    onplay: () => void;
    onmap: () => void;
    onlesson: () => void;
    onsettings: () => void;
  }
  const { progress, palette, onplay, onmap, onlesson, onsettings }: Props = $props();
  const { current, isNewcomer, solved } = $derived(progress);
  const puzzle = $derived(puzzleOf(isNewcomer || current === null ? LESSON : CAMPAIGN[current]));
  // The lesson is won by flipping both its shutters.
  const position = $derived(
    isNewcomer || current === null ? positionOf(puzzle, puzzle.start ^ 0b11) : progress.attemptAt(current).position,
  );

  function draw(context: CanvasRenderingContext2D, { width, height, seconds }: CanvasFrame): void {
    const size = sizeOf(puzzle);
    const cell = Math.min((0.86 * width) / size.width, height / size.height);
    context.translate((width - cell * size.width) / 2, (height - cell * size.height) / 2);
    drawPicture(context, { puzzle, position, palette, seconds }, cell);
  }
</script>

<main class="screen" data-screen="home">
  <h1>Layerline</h1>
  <p class="soft">{current === null ? `All ${solved} boards are lit.` : 'Every flip rewires the board.'}</p>
  <div class="picture"><Canvas {draw} framesPerSecond={30} /></div>
  {#if current !== null}
    <button class="primary" onclick={onplay}>{isNewcomer ? 'Play' : `Continue ${CAMPAIGN[current].name}`}</button>
  {/if}
  <button class={{ primary: current === null }} onclick={onmap}>Chapters</button>
  <div class="bar">
    <button onclick={onlesson}>How to play</button>
    <button onclick={onsettings}>Settings</button>
  </div>
</main>

<style>
  main {
    text-align: center;
  }

  h1 {
    margin-top: 1rem;
    color: var(--brass);
    font-size: 2.8rem;
    line-height: 1;
    letter-spacing: 0.03em;
  }

  .picture {
    flex: 1;
    min-height: 0;
    margin-block: 0.5rem;
  }

  .bar button {
    flex: 1;
  }
</style>
