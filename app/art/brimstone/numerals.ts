// A pen has no text, so numbers are strokes. Each fills 6 by 10.
import type { Pen } from '../core/pen.ts';
import { INK } from './palette.ts';

const STROKES: Readonly<Record<string, string>> = {
  0: 'M3 0C-1 0-1 10 3 10S7 0 3 0Z',
  1: 'M1 2L3.6 0V10',
  2: 'M0.3 2C1-1 6-.6 5.6 3C5.4 5 2 7 .3 10H6',
  3: 'M.5 1C3-1 6 .4 5.4 2.8Q5 4.6 2.6 4.7C7.4 5 6.4 12 .2 9.2',
  4: 'M4.6 10V0L0 7H6.3',
  5: 'M5.4 0H1L.6 4.4C7.6 2 7.6 12.6 .3 9.3',
  6: 'M4.8 0C-1 1-1 10 3 10C7 10 7 3 .6 5.2',
  7: 'M0 0H6L2.2 10',
  8: 'M3 4.5C-.6 4-.2 0 3 0S6.6 4 3 4.5C-1.2 5-.8 10 3 10S7.2 5 3 4.5Z',
  9: 'M1.2 10C7 9 7 0 3 0C-1 0-1 7 5.4 4.8',
  '-': 'M1 5.4H5.4',
  '+': 'M0 5H6M3 2V8',
};
const PITCH = 8.6;

/** Centred on (x, y). With `isOutlined` it can be read on any ground. */
export function paintNumber(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  height: number,
  colour: string,
  isOutlined = false,
): void {
  const inks = [...(isOutlined ? [{ colour: INK, width: 5.6 }] : []), { colour, width: 2.1 }];
  pen.at(x, y, () => {
    pen.scale(height / 10);
    for (const ink of inks) {
      [...text].forEach((sign, at) =>
        pen.at((at - (text.length - 1) / 2) * PITCH - 3, -5, () => pen.path(STROKES[sign] ?? '', null, ink)),
      );
    }
  });
}
