import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { syncPlainProject } from './plain-project.ts';

it('makes upright projects with the id, the icon and the pages of their game', () => {
  const built = scratchFolder();
  writeFileSync(join(built, 'index.html'), '<html><head></head><body>the game</body></html>');
  // Capacitor looks for its packages in the folders above a project.
  mkdirSync('build', { recursive: true });
  const project = mkdtempSync('build/native-test-');
  onTestFinished(() => rmSync(project, { recursive: true }));
  syncPlainProject('layerline', built, project);

  const read = (file) => readFileSync(join(project, file), 'latin1');
  expect(read('android/app/build.gradle')).toContain('com.example.layerline');
  expect(read('android/app/src/main/AndroidManifest.xml')).toContain('screenOrientation="portrait"');
  expect(/<key>UISupportedInterfaceOrientations<[^]*?<\/array>/.exec(read('ios/App/App/Info.plist'))[0]).not.toContain(
    'Landscape',
  );
  for (const pages of ['android/app/src/main/assets/public', 'ios/App/App/public'])
    expect(read(`${pages}/index.html`)).toContain('the game');
  const icon = readFileSync('app/src/layerline/native/icon.png', 'latin1');
  expect(read('ios/App/App/Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png') === icon).toBe(true);
});
