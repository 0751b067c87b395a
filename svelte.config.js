import { existsSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

// SvelteKit reads only this file, so FIZZLAB_APP chooses the web app: the lab, or a game by its id.
const app = process.env.FIZZLAB_APP ?? 'lab';
const isLab = app === 'lab';
const files = isLab
  ? { src: 'lab/web', assets: 'lab/web/static' }
  : {
      src: 'app/src',
      routes: `app/src/routes/(${app})`,
      assets: `app/src/${app}/static`,
      appTemplate: `app/src/${app}/app.html`,
    };
if (!existsSync(files.assets)) throw new Error(`FIZZLAB_APP must be "lab" or a game that has an app, not "${app}".`);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    files,
    // A game registers its service worker itself, since a native build must not.
    serviceWorker: { register: false },
    outDir: `.svelte-kit/${app}`,
    adapter: adapter({ pages: isLab ? 'build/lab' : `build/apps/${app}`, fallback: 'index.html', precompress: !isLab }),
    paths: { relative: false },
  },
};
