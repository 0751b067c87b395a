// `npm run icons`: draws the icon and the splash into the PNG files that browsers, Android and iOS need.
import type { IconLayer } from '../../../app/art/fizz/brand/index.ts';
import { drawIconFiles } from '../../native/icons.ts';

const WEB = 'app/src/fizz/static/icons';
const ANDROID = 'app/android/app/src/main/res/mipmap-xxxhdpi';
const IOS = 'app/ios/App/App/Assets.xcassets';

/** Each is square. Android and iOS scale one large picture down for other screens. */
const PICTURES: readonly (readonly [path: string, pixels: number, what: IconLayer | 'splash'])[] = [
  [`${WEB}/icon-192.png`, 192, 'full'],
  [`${WEB}/icon-512.png`, 512, 'full'],
  [`${WEB}/maskable-512.png`, 512, 'maskable'],
  [`${WEB}/apple-touch-icon.png`, 180, 'full'],
  [`${ANDROID}/ic_launcher_foreground.png`, 432, 'foreground'],
  [`${ANDROID}/ic_launcher_background.png`, 432, 'background'],
  [`${IOS}/AppIcon.appiconset/icon.png`, 1024, 'full'],
  [`${IOS}/Splash.imageset/splash.png`, 2048, 'splash'],
];

await drawIconFiles(
  'app/art/fizz/brand/index.ts',
  PICTURES.map(([path, pixels, what]) => ({
    path,
    pixels,
    draw:
      what === 'splash' ? `drawSplash(surface, ${pixels}, ${pixels})` : `drawAppIcon(surface, ${pixels}, '${what}')`,
    isClear: what === 'foreground',
  })),
);
