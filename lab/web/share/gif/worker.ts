import { Encoder, type Picture } from './encoder.ts';

/** Each gets one answer: the file's bytes for `finish`, and nothing for the others. */
export type Order =
  | { readonly task: 'study'; readonly picture: Picture }
  | { readonly task: 'add'; readonly picture: Picture; readonly delayMs: number }
  | { readonly task: 'finish' };

const encoder = new Encoder();

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order.task === 'study') encoder.study(order.picture);
  if (order.task === 'add') encoder.add(order.picture, order.delayMs);
  postMessage(order.task === 'finish' ? encoder.finish() : null);
});
