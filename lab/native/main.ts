// `npm run native -- SETTING` for Fizz Frenzy, or `-- GAME` for another: builds it, and syncs it into Android and iOS projects.
import { existsSync } from 'node:fs';
import { InputError } from '../../sim/core/errors.ts';
import { DEFAULT_GAME, GAME_IDS } from '../../sim/index.ts';
import { appFolder, ensureAppBuild } from '../serve/web-build.ts';
import { writeNativeBundle } from './bundle.ts';
import { CAPACITOR, run, runCapacitor } from './capacitor.ts';
import { hasPlainProject, syncPlainProject } from './plain-project.ts';
import { readServer } from './servers.ts';

/** Gradle's own code, so it comes from Capacitor's template and is not kept in the repository. */
const GRADLE_WRAPPER = ['gradlew', 'gradlew.bat', 'gradle/wrapper/gradle-wrapper.jar'];

const build = (game: string): Promise<void> => ensureAppBuild(game, () => console.error('Building the game...'));

async function syncFizz(setting: string): Promise<string> {
  const server = readServer('app/servers.json', setting);
  await build(DEFAULT_GAME);
  writeNativeBundle(appFolder(DEFAULT_GAME), 'build/native', { server });
  if (!GRADLE_WRAPPER.every((file) => existsSync(`app/android/${file}`))) {
    run('tar', ['-xzf', `${CAPACITOR}/assets/android-template.tar.gz`, '-C', 'app/android', ...GRADLE_WRAPPER]);
  }
  runCapacitor('.', 'sync');
  return server
    ? `This build plays online at ${server}.`
    : `This build has no online play: app/servers.json has no ${setting} server.`;
}

async function syncOther(game: string): Promise<string> {
  const project = `build/native-${game}`;
  await build(game);
  syncPlainProject(game, appFolder(game), project);
  return `The projects are in ${project}. From there, run \`npx cap run android\` or \`npx cap run ios\`.`;
}

try {
  const [chosen, ...rest] = process.argv.slice(2);
  const others = GAME_IDS.filter(hasPlainProject);
  if (chosen === undefined || rest.length > 0) {
    throw new InputError(
      `name one setting: npm run native -- dev, staging or production. Or name another game: ${others.join(', ')}.`,
    );
  }
  console.log(await (others.includes(chosen) ? syncOther(chosen) : syncFizz(chosen)));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
