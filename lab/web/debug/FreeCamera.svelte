<!-- Lies around the board's overlay, and turns drags, the wheel, pinches and keys into moves of the camera. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { panOrbit, turnOrbit, zoomOrbit, type Orbit } from '../../../app/boards/core/orbit.ts';

  /** A shorter move is part of a click. */
  const SLOP_PX = 4;
  /** As a share of the picture's width. */
  const KEY_DRAG = 0.04;
  const KEY_WAYS: Readonly<Record<string, readonly [number, number] | undefined>> = {
    ArrowLeft: [1, 0],
    ArrowRight: [-1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };
  const KEY_ZOOMS: Readonly<Record<string, number | undefined>> = { PageUp: 1.2, PageDown: 1 / 1.2 };

  interface Props {
    /** Undefined while the camera is the game's own. */
    orbit: Orbit | undefined;
    own: Orbit;
    onchange: (orbit: Orbit | undefined) => void;
    children: Snippet;
  }
  const { orbit, own, onchange, children }: Props = $props();
  let pointers: PointerEvent[] = [];
  let hasDragged = false;

  function onpointerdown(event: PointerEvent): void {
    pointers = [...pointers, event];
    hasDragged = false;
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const [last, other] = [true, false].map((is) =>
      pointers.find(({ pointerId }) => (pointerId === event.pointerId) === is),
    );
    if (last === undefined || (!hasDragged && apart(event, last) < SLOP_PX)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers = pointers.map((pointer) => (pointer === last ? event : pointer));
    hasDragged = true;
    const span = event.currentTarget.clientWidth * pointers.length;
    const move = other || event.shiftKey || event.buttons === 2 ? panOrbit : turnOrbit;
    const moved = move(orbit ?? own, (event.clientX - last.clientX) / span, (event.clientY - last.clientY) / span);
    onchange(other ? zoomOrbit(moved, apart(event, other) / apart(last, other)) : moved);
  }

  const apart = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  const lift = (event: PointerEvent): void =>
    void (pointers = pointers.filter(({ pointerId }) => pointerId !== event.pointerId));

  function onwheel(event: WheelEvent): void {
    // Until the camera is free, the wheel scrolls the page.
    if (orbit === undefined) return;
    event.preventDefault();
    onchange(zoomOrbit(orbit, Math.exp(-Math.sign(event.deltaY) * 0.12)));
  }

  function onkeydown(event: KeyboardEvent): void {
    const [way, zoom] = [KEY_WAYS[event.key], KEY_ZOOMS[event.key]];
    if (orbit === undefined || !(way ?? zoom)) return;
    event.preventDefault();
    event.stopPropagation();
    const move = event.shiftKey ? panOrbit : turnOrbit;
    onchange(way ? move(orbit, KEY_DRAG * way[0], KEY_DRAG * way[1]) : zoomOrbit(orbit, zoom ?? 1));
  }
</script>

<svelte:window onpointerup={lift} onpointercancel={lift} />

<div
  role="presentation"
  class={{ free: orbit }}
  {onpointerdown}
  {onpointermove}
  {onwheel}
  onclickcapture={(event) => hasDragged && event.stopPropagation()}
  oncontextmenu={(event) => event.preventDefault()}
>
  {@render children()}
</div>
<p>
  <button
    aria-pressed={orbit !== undefined}
    title="While this has the focus: arrows turn, Shift and arrows slide, Page Up and Page Down zoom"
    onclick={() => onchange(orbit ? undefined : own)}
    {onkeydown}
  >
    Free camera
  </button>
  {#if orbit}<span>Drag to turn, Shift to slide, wheel to zoom</span>{/if}
</p>

<style>
  div {
    position: absolute;
    inset: 0;
    touch-action: pan-y;
  }

  .free {
    touch-action: none;
  }

  p {
    position: absolute;
    top: 8px;
    left: 8px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    font-size: 0.8125rem;
    pointer-events: none;
  }

  button,
  span {
    padding: 4px 12px;
    border-radius: 99px;
    background: var(--card);
  }

  button {
    font-weight: 600;
    pointer-events: auto;
  }

  button[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
