// Every texture is drawn here, from a fixed seed, so the game downloads no picture.
import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from 'three';
import { createRandom } from '../../../sim/core/random.ts';
import { Pen } from '../core/pen.ts';

/** `draw` works in units, of which the picture has `width` by `height`. */
export function drawTexture(width: number, height: number, pixelsPerUnit: number, draw: (pen: Pen) => void): Texture {
  const canvas = new OffscreenCanvas(Math.round(width * pixelsPerUnit), Math.round(height * pixelsPerUnit));
  const pen = new Pen(canvas.getContext('2d', { willReadFrequently: true })!);
  pen.scale(pixelsPerUnit);
  draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.anisotropy = 4;
  return texture;
}

/** Wavering lines from the top to the bottom, which meet themselves there. */
export function drawGrain(pen: Pen, width: number, height: number, lines: number, thickness: number): void {
  const random = createRandom('grain');
  for (let line = 0; line < lines; line++) {
    const [x, sway, phase] = [width * random(), thickness * 3 * random(), 7 * random()];
    const waves = 1 + Math.floor(3 * random());
    const points = Array.from({ length: 33 }, (_, at) => [
      x + sway * Math.sin(phase + (2 * Math.PI * waves * at) / 32),
      (height * at) / 32,
    ]);
    pen.line(points.flat(), `rgba(96, 52, 16, ${0.03 + 0.09 * random()})`, thickness * (0.3 + random()));
  }
}

/** Nearly white, so that it shows through any paint. */
export function grainTexture(): Texture {
  return drawTexture(1, 1, 256, (pen) => {
    pen.rect(0, 0, 1, 1, '#ffffff');
    drawGrain(pen, 1, 1, 46, 0.01);
  });
}
