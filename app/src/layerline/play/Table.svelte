<!-- The board, as large as its room allows, with a button on each hinge tab. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Tween } from 'svelte/motion';
  import { BACKPLANE } from '../../../../sim/layerline/position.ts';
  import { SHUTTER_LETTERS } from '../../../../sim/layerline/puzzle.ts';
  import { MARGIN } from '../../../art/layerline/case.ts';
  import type { Palette } from '../../../art/layerline/palette.ts';
  import { drawPicture, sizeOf } from '../../../boards/layerline/picture.ts';
  import Canvas, { type CanvasFrame } from '../../core/ui/Canvas.svelte';
  import { reducedMotion } from '../../core/ui/motion.ts';
  import { labelOf } from './captions.ts';
  import type { Sitting } from './sitting.ts';

  /** A flip of 280 ms, and as long again for the power's chase. */
  const CHANGE_MS = 560;
  const CROSSFADE_MS = 80;
  const PULSE_MS = 600;
  /** A thumb may roll this far without cancelling. */
  const SLACK_PIXELS = 36;
  const MIN_CELL_PIXELS = 44;

  interface Props {
    sitting: Sitting;
    palette: Palette;
    hinted: number | undefined;
    /** False while a sheet lies over it. */
    isListening: boolean;
  }
  const { sitting, palette, hinted, isListening }: Props = $props();
  let room = $state<DOMRectReadOnly>();
  let hasLetters = $state(false);
  /** The pointer or the key that is holding a shutter. */
  let holder: { readonly pointerId: number; readonly x: number; readonly y: number } | string | undefined;

  const { puzzle } = $derived(sitting);
  const { attempt, before, held, refused } = $derived(sitting.state);
  const size = $derived(sizeOf(puzzle));
  const cell = $derived(
    Math.max(MIN_CELL_PIXELS, Math.floor(Math.min((room?.width ?? 0) / size.width, (room?.height ?? 0) / size.height))),
  );

  const [change, pulse] = [new Tween(1), new Tween(1)];
  function replay(tween: Tween<number>, duration: number): void {
    void tween.set(0, { duration: 0 });
    void tween.set(1, { duration });
  }
  $effect.pre(() => {
    if (before) untrack(() => replay(change, reducedMotion.get() ? CROSSFADE_MS : CHANGE_MS));
  });
  $effect.pre(() => {
    if (refused) untrack(() => replay(pulse, PULSE_MS));
  });

  function draw(context: CanvasRenderingContext2D, { seconds }: CanvasFrame): void {
    const picture = { puzzle, palette, hinted, hasLetters, seconds, position: attempt.position };
    const refusal = refused && { shutter: refused.shutter, done: pulse.current };
    if (held) return drawPicture(context, { ...picture, position: held.after, previewed: held.shutter }, cell);
    if (!reducedMotion.get())
      return drawPicture(
        context,
        { ...picture, refusal, change: before && { from: before, done: change.current } },
        cell,
      );
    if (before && change.current < 1) drawPicture(context, { ...picture, position: before }, cell);
    context.globalAlpha = change.current;
    drawPicture(context, { ...picture, refusal }, cell);
  }

  /** A tab, or else whatever part of a shutter shows there. */
  function shutterAt({ target, currentTarget, clientX, clientY }: PointerEvent): number {
    const tab = (target as HTMLElement).dataset.shutter;
    const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixels) => Math.floor(pixels / cell - MARGIN));
    if (tab !== undefined) return Number(tab);
    return x < 0 || x >= puzzle.columns ? BACKPLANE : (attempt.position.tops[y * puzzle.columns + x] ?? BACKPLANE);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const shutter = shutterAt(event);
    if (held || event.button !== 0 || shutter === BACKPLANE) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    [holder, hasLetters] = [{ pointerId: event.pointerId, x: event.clientX, y: event.clientY }, false];
    sitting.press(shutter);
  }

  function onpointer({ type, pointerId, clientX, clientY }: PointerEvent): void {
    if (typeof holder !== 'object' || holder.pointerId !== pointerId) return;
    if (type === 'pointercancel' || Math.hypot(clientX - holder.x, clientY - holder.y) > SLACK_PIXELS) sitting.cancel();
    else if (type === 'pointerup') sitting.release();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isListening || event.ctrlKey || event.metaKey || event.altKey) return;
    hasLetters = true;
    const isConfirm = event.key === ' ' || event.key === 'Enter';
    const shutter = isConfirm
      ? Number((event.target as HTMLElement).dataset.shutter)
      : [...SHUTTER_LETTERS].indexOf(event.key.toLowerCase());
    if (!(shutter in puzzle.shutters)) return;
    event.preventDefault();
    if (event.repeat || held) return;
    holder = event.code;
    sitting.press(shutter);
  }

  function onkeyup(event: KeyboardEvent): void {
    if (holder !== event.code) return;
    event.preventDefault();
    holder = undefined;
    sitting.release();
  }

  /** A screen reader clicks with no pointer and no key. */
  function onclick({ detail }: MouseEvent, shutter: number): void {
    if (detail > 0) return;
    sitting.press(shutter);
    sitting.release();
  }
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => sitting.cancel()} />

<div class="room" bind:contentRect={room}>
  <div
    class="board"
    role="group"
    aria-label="Board"
    style:width="{size.width * cell}px"
    style:height="{size.height * cell}px"
    {onpointerdown}
    onpointermove={onpointer}
    onpointerup={onpointer}
    onpointercancel={onpointer}
    oncontextmenu={(event) => event.preventDefault()}
  >
    <Canvas {draw} framesPerSecond={isListening ? 30 : 0} />
    {#each puzzle.shutters as { tab: [x, y] }, shutter (shutter)}
      <button
        data-shutter={shutter}
        aria-label={labelOf(attempt.position, shutter, shutter === hinted)}
        style:left="{(x + MARGIN) * cell}px"
        style:top="{(y + MARGIN) * cell}px"
        onclick={(event) => onclick(event, shutter)}
      ></button>
    {/each}
  </div>
</div>

<style>
  .room {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  .board {
    position: relative;
    flex: none;
    margin: auto;
    touch-action: none;
  }

  button {
    position: absolute;
    width: 44px;
    min-width: 0;
    height: 44px;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0.6rem;
    background: none;
    translate: -50% -50%;
  }
</style>
