// Part of `npm run icons`.
import { drawIconFiles } from '../../native/icons.ts';

/** With each picture's width in the icon's units. The larger may be cropped to a circle. */
const PICTURES = [
  [192, 2.4],
  [512, 3],
];

await drawIconFiles(
  'app/art/blockbuster/icon.ts',
  PICTURES.map(([pixels, units]) => ({
    path: `app/src/blockbuster/static/icons/icon-${pixels}.png`,
    pixels,
    draw: `drawIcon(surface, ${pixels}, ${units})`,
  })),
);
