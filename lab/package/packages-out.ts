import type { Plugin } from 'esbuild';

/** Every command loads them, and they come as many small files. */
const BUNDLED_PACKAGES = /^(zod|seedrandom|commander|cli-table3|cli-progress|jsonc-parser)$/;

/** Leaves every other package to be loaded if and when it is needed. */
export const leavePackagesOut: Plugin = {
  name: 'packages',
  setup(bundler) {
    // Half of zod is its messages in other languages.
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: 'export {};' }));
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind, importer }) => {
      if (kind === 'entry-point' || BUNDLED_PACKAGES.test(path)) return undefined;
      return importer.includes('node_modules') ? undefined : { path, external: true };
    });
  },
};
