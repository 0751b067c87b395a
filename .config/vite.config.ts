import { realpathSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { checkPacks } from '../app/art/fizz/packs.ts';
import { licencesPlugin } from './licences-plugin.ts';

export default defineConfig({
  plugins: [sveltekit(), licencesPlugin, { name: 'art-packs', buildStart: checkPacks }],
  // Checkouts may share one node_modules.
  cacheDir: `.svelte-kit/vite-${process.env.FIZZLAB_APP ?? 'lab'}`,
  server: {
    fs: {
      allow: [
        'sim',
        'bots',
        'app',
        'lab',
        'server/protocol',
        'server/rules',
        'package.json',
        realpathSync('node_modules'),
      ],
    },
  },
  // As modules, workers too load a game's parts only on demand.
  worker: { format: 'es' },
  // The Content-Security-Policy allows no data: addresses.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
});
