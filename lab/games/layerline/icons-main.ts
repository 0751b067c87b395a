// Part of `npm run icons`.
import { drawIconFiles } from '../../native/icons.ts';

/** With each picture's width in cells. Android crops an icon's foreground to its middle two thirds. */
const PICTURES = [
  ['static/icons/icon-192', 192, 2.9],
  ['static/icons/icon-512', 512, 3.6],
  ['native/icon', 1024, 2.9],
  ['native/foreground', 432, 4.6],
  ['native/splash', 1024, 14],
] as const;

await drawIconFiles(
  'app/art/layerline/icon.ts',
  PICTURES.map(([name, pixels, cells]) => ({
    path: `app/src/layerline/${name}.png`,
    pixels,
    draw: `drawIcon(surface, ${pixels}, ${cells})`,
  })),
);
