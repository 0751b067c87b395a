import type { Plugin } from 'vite';
import { LICENCES_FILE, licencesOf, type Licence } from '../lab/package/notices.ts';

const PLACEHOLDER = 'globalThis.BUNDLED_LICENCES';
/** Shipped too, though no script imports them. */
const UNIMPORTED = ['@fontsource/lilita-one', '@fontsource-variable/baloo-2', '@capacitor/android', '@capacitor/ios'];
/** A worker is built apart, unseen by this plugin. */
const IN_WORKERS = ['gifenc'];

/** Of every package that has code or fonts in these chunks. */
function licencesIn(chunks: readonly object[], unimported: readonly string[]): Licence[] {
  const modules = chunks.flatMap((chunk) => ('moduleIds' in chunk ? (chunk.moduleIds as string[]) : []));
  return licencesOf([...modules, ...unimported.map((name) => `node_modules/${name}/`)]);
}

/** Writes them into the chunk that shows them, and into a file for the package's notices. */
export const licencesPlugin: Plugin = {
  name: 'licences',
  renderChunk(code, _chunk, _options, { chunks }) {
    if (!code.includes(PLACEHOLDER)) return null;
    const licences = licencesIn(Object.values(chunks), UNIMPORTED);
    return { code: code.replace(PLACEHOLDER, () => JSON.stringify(licences)), map: null };
  },
  generateBundle(_options, bundle) {
    const source = JSON.stringify(licencesIn(Object.values(bundle), [...UNIMPORTED, ...IN_WORKERS]));
    this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source });
  },
};
