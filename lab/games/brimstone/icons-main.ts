// Part of `npm run icons`.
import { drawIconFiles } from '../../native/icons.ts';

// The larger one is maskable, so it keeps clear of the edges.
await drawIconFiles('app/art/brimstone/figure.ts', [
  { path: 'app/src/brimstone/static/icons/icon-192.png', pixels: 192, draw: 'drawIcon(surface, 192, 0.08)' },
  { path: 'app/src/brimstone/static/icons/icon-512.png', pixels: 512, draw: 'drawIcon(surface, 512, 0.18)' },
]);
