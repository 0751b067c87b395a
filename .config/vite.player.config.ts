import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { formatPlayer } from '../lab/share/page.ts';

/** Replaces the bundle's script and style sheet with one page that holds both. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  generateBundle(_, bundle) {
    const parts = { script: '', style: '', iconSvg: readFileSync('lab/web/static/favicon.svg', 'utf8') };
    for (const [name, output] of Object.entries(bundle)) {
      if (output.type === 'chunk' && output.isEntry) parts.script = output.code;
      else if (output.type === 'asset' && name.endsWith('.css')) parts.style = String(output.source);
      else this.error(`${name} would be a second file, and the player must be one.`);
      delete bundle[name];
    }
    const source = formatPlayer(parts, (text) => createHash('sha256').update(text).digest('base64'));
    this.emitFile({ type: 'asset', fileName: 'index.html', source });
  },
};

const game = process.env.FIZZLAB_GAME ?? '';

/** A page holds one replay, so it leaves out what the registries would load for other games. */
const oneGame: Plugin = {
  name: 'one-game',
  enforce: 'pre',
  resolveId(path, importer = '') {
    const folder = /[\\/](sim|bots|boards)[\\/]index\.ts$/.test(importer) ? /^\.\/(\w+)\//.exec(path)?.[1] : undefined;
    return folder === undefined || folder === 'core' || folder === game ? null : '\0other-game';
  },
  load: (id) => (id === '\0other-game' ? 'export {};' : null),
};

// The player of a shared replay. It is plain Svelte, since SvelteKit's router has no use in a single file.
export default defineConfig({
  // Vite lets only one build at a time use a cache.
  cacheDir: `.svelte-kit/vite-player-${game}`,
  plugins: [oneGame, svelte({ configFile: false, compilerOptions: { runes: true } }), onePage],
  publicDir: false,
  // Vite's loader of chunks names it, and there are no chunks to load.
  define: { 'import.meta': '{}' },
  build: {
    outDir: `build/player/${game}`,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: 'lab/web/share/player/main.ts', output: { format: 'iife' } },
  },
});
