import type { Camera } from './camera.ts';
import type { Picture } from './encoder.ts';
import type { Shot } from './shots.ts';
import type { Order } from './worker.ts';

/** The palette is chosen from about this many shots, evenly spread, and from the last. */
const STUDIED_SHOTS = 24;

/**
 * Draws on the page, which has the font, and encodes in a worker, which alone loads the GIF library. Waiting for each
 * answer keeps one picture in memory at a time, and lets the page paint. An abort rejects at once.
 */
export async function makeGif(
  camera: Camera,
  shots: readonly Shot[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { width, height } = camera;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (context === null) throw new Error('this browser gave no canvas to draw on.');
  const take = ({ position }: Shot): Picture => {
    camera.draw(context, position);
    return { data: context.getImageData(0, 0, width, height).data, width, height };
  };
  const spacing = Math.ceil(shots.length / STUDIED_SHOTS);
  const studied = shots.filter((_, index) => (shots.length - 1 - index) % spacing === 0);

  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const ended = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('the encoder did not load or has stopped. Reload the page and try again.'));
    signal.addEventListener('abort', () => reject(new Error('cancelled.')));
  });
  let answered = 0;
  async function ask<Answer>(order: Order): Promise<Answer> {
    const answer = new Promise<MessageEvent<Answer>>((resolve) => (worker.onmessage = resolve));
    worker.postMessage(order, 'picture' in order ? [order.picture.data.buffer] : []);
    const { data } = await Promise.race([ended, answer]);
    onProgress(++answered / (studied.length + shots.length + 1));
    return data;
  }

  try {
    for (const shot of studied) await ask({ task: 'study', picture: take(shot) });
    for (const shot of shots) await ask({ task: 'add', picture: take(shot), delayMs: shot.delayMs });
    return new Blob([await ask<Uint8Array<ArrayBuffer>>({ task: 'finish' })], { type: 'image/gif' });
  } finally {
    worker.terminate();
  }
}
