// A game with no native code of its own needs no project in the repository: Capacitor's templates will do.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNativeBundle } from './bundle.ts';
import { runCapacitor } from './capacitor.ts';

const PICTURES = [
  [/ic_launcher_foreground\.png$/, 'foreground.png'],
  [/(ic_launcher(_round)?|AppIcon-[^/\\]+)\.png$/, 'icon.png'],
  [/splash[^/\\]*\.png$/, 'splash.png'],
] as const;

/** Holds a game's capacitor.config.json and its pictures. */
const sourceOf = (game: string): string => `app/src/${game}/native`;

export const hasPlainProject = (game: string): boolean => existsSync(sourceOf(game));

/** Makes the Android and iOS projects in `project` if they are not there, and puts the built game into both. */
export function syncPlainProject(game: string, built: string, project: string): void {
  mkdirSync(project, { recursive: true });
  // Capacitor reads its plugins' names and versions from a package.json beside its config.
  copyFileSync('package.json', join(project, 'package.json'));
  copyFileSync(join(sourceOf(game), 'capacitor.config.json'), join(project, 'capacitor.config.json'));
  writeNativeBundle(built, join(project, 'www'), {});

  const edit = (file: string, from: RegExp, to: string): void =>
    writeFileSync(join(project, file), readFileSync(join(project, file), 'utf8').replace(from, to));
  if (!existsSync(join(project, 'android'))) {
    runCapacitor(project, 'add', 'android');
    edit('android/app/src/main/AndroidManifest.xml', /<activity\b/, '$& android:screenOrientation="portrait"');
  }
  if (!existsSync(join(project, 'ios'))) {
    runCapacitor(project, 'add', 'ios');
    // The first list of orientations is the iPhone's.
    edit('ios/App/App/Info.plist', /(\s*<string>UIInterfaceOrientationLandscape\w+<\/string>)+/, '');
  }
  for (const folder of ['android/app/src/main/res', 'ios/App/App/Assets.xcassets']) {
    for (const file of readdirSync(join(project, folder), { recursive: true, encoding: 'utf8' })) {
      const picture = PICTURES.find(([name]) => name.test(file))?.[1];
      if (picture !== undefined) copyFileSync(join(sourceOf(game), picture), join(project, folder, file));
    }
  }
  runCapacitor(project, 'sync');
}
