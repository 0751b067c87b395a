import { GIFEncoder, nearestColorIndex, quantize, type Colour } from 'gifenc';

/** The last of a GIF's 256 indexes. It leaves a pixel as the frame before had it. */
const UNCHANGED = 255;
/** The disposal method that draws each frame over the last. */
const KEEP_FRAME = 1;

export type Picture = Pick<ImageData, 'data' | 'width' | 'height'>;

/**
 * Makes a looping GIF: `study` some of its pictures, then `add` every one. All frames share one palette and nothing is
 * dithered, so a colour cannot flicker and a frame need hold only the pixels that changed.
 */
export class Encoder {
  private readonly gif = GIFEncoder();
  private readonly samples: number[] = [];
  private readonly indexByPixel = new Map<number, number>();
  private lastStudied: Uint32Array | undefined;
  private palette: readonly Colour[] | undefined;
  /** The index on show at each pixel. */
  private shown: Uint8Array | undefined;

  /** Only what has changed counts again, or the scenery would crowd the things that move out of the palette. */
  study({ data }: Picture): void {
    const pixels = new Uint32Array(data.buffer);
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== this.lastStudied?.[at]) this.samples.push(pixels[at]);
    this.lastStudied = pixels;
  }

  add({ data, width, height }: Picture, delayMs: number): void {
    const isFirst = this.shown === undefined;
    const palette = (this.palette ??= quantize(new Uint8Array(Uint32Array.from(this.samples).buffer), UNCHANGED));
    const shown = (this.shown ??= new Uint8Array(width * height).fill(UNCHANGED));
    const pixels = new Uint32Array(data.buffer);
    const indexes = new Uint8Array(pixels.length);
    for (let at = 0, index = 0; at < pixels.length; at++) {
      if (at === 0 || pixels[at] !== pixels[at - 1]) index = this.indexOf(pixels[at], palette);
      indexes[at] = index === shown[at] ? UNCHANGED : index;
      shown[at] = index;
    }
    this.gif.writeFrame(indexes, width, height, {
      // Padded, so that the colour table reaches UNCHANGED however few colours there are.
      palette: isFirst ? Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]) : undefined,
      delay: delayMs,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.gif.finish();
    return this.gif.bytes();
  }

  /** Not gifenc's `applyPalette`, whose answer for a colour depends on the pixels before it, and so flickers. */
  private indexOf(pixel: number, palette: readonly Colour[]): number {
    let index = this.indexByPixel.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(palette, [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff]);
      this.indexByPixel.set(pixel, index);
    }
    return index;
  }
}
