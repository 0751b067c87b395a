import type { Attachment } from 'svelte/attachments';

const LEAST_SWIPE_PX = 40;

/** Turns a page on a sideways swipe: 1 is onward. The element must leave such drags alone, with `touch-action: pan-y`. */
export function swipePages(turn: (by: 1 | -1) => void): Attachment<HTMLElement> {
  return (element) => {
    let start: PointerEvent | null = null;
    const onUp = (end: PointerEvent): void => {
      if (start?.pointerId !== end.pointerId) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      start = null;
      if (Math.abs(across) >= Math.max(LEAST_SWIPE_PX, Math.abs(down))) turn(across < 0 ? 1 : -1);
    };
    const listening = new AbortController();
    element.addEventListener('pointerdown', (event) => (start = event), { signal: listening.signal });
    element.addEventListener('pointerup', onUp, { signal: listening.signal });
    return () => listening.abort();
  };
}
