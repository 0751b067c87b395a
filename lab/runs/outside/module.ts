// A module and the files that it imports become one function, so that each match can run them from the top.
import { basename, dirname, extname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createRequire, isBuiltin } from 'node:module';
import { build, type BuildFailure, type Loader, type Plugin } from 'esbuild';
import { InputError } from '../../../sim/core/errors.ts';
import { readBytes, readText } from '../../files/disk.ts';
import { absolutePath, hashContent, versionOf } from './files.ts';

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const SCRIPT_LOADERS: Readonly<Record<string, Loader>> = { js: 'js', ts: 'ts' };

export interface ModuleSource {
  readonly kind: 'module';
  readonly name: string;
  readonly title: string;
  readonly version: string;
  /** A JavaScript expression whose value is a `ModuleFunction`. */
  readonly code: string;
}

/** Runs a module's files from the top, and hands its exports to `deliver`. */
export type ModuleFunction = (
  deliver: (exports: Record<string, unknown>) => void,
  load: (path: string) => unknown,
  createLoader: typeof createRequire,
) => Promise<void>;

/** Reads and translates it, and runs none of it. */
export async function findModuleBot(typed: string): Promise<ModuleSource> {
  const path = absolutePath(typed);
  readBytes(path, MAX_FILE_BYTES);
  const hashes = new Map<string, string>();
  try {
    const { outputFiles, metafile } = await build({
      stdin: { contents: `import * as bot from ${JSON.stringify(path)}; __deliver(bot);`, resolveDir: dirname(path) },
      bundle: true,
      write: false,
      metafile: true,
      platform: 'node',
      format: 'esm',
      target: `node${process.versions.node}`,
      absWorkingDir: dirname(path),
      sourcemap: 'inline',
      sourcesContent: false,
      sourceRoot: `${pathToFileURL(dirname(path)).href}/`,
      // A tsconfig.json nearby could change how the bot plays, and is not in its hash.
      tsconfigRaw: {},
      define: { 'import.meta': '__meta', __dirname: '__meta.dirname', __filename: '__meta.filename' },
      banner: {
        js: `(async (__deliver, __load, __createLoader) => { 'use strict'; const require = __createLoader(${JSON.stringify(path)});`,
      },
      footer: { js: '})' },
      logLevel: 'silent',
      plugins: [readOwnFiles(hashes), leavePackagesOut()],
    });
    // In the order of their imports, which does not depend on where the files are.
    const inOrder = Object.keys(metafile.inputs).flatMap((input) => hashes.get(resolve(dirname(path), input)) ?? []);
    return {
      kind: 'module',
      name: path,
      title: basename(path),
      version: versionOf(inOrder),
      code: outputFiles[0].text,
    };
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (first === undefined) throw error;
    if (first.detail instanceof InputError) throw first.detail;
    const place = first.location ? `${resolve(dirname(path), first.location.file)}:${first.location.line}` : path;
    throw new InputError(`${place}: ${first.text.split('\n')[0].replace(/\.?$/, '.')}`);
  }
}

/** Hashes the very text that is bundled, and gives each file its own `import.meta`. */
function readOwnFiles(hashes: Map<string, string>): Plugin {
  return {
    name: 'own files',
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        const loader =
          SCRIPT_LOADERS[
            extname(path)
              .toLowerCase()
              .replace(/^\.[cm]?/, '')
          ];
        const content = loader ? Buffer.from(readText(path, MAX_FILE_BYTES)) : readBytes(path, MAX_FILE_BYTES);
        hashes.set(path, hashContent(content));
        if (!loader) return { contents: content, loader: 'default' };
        const text = content.toString().replace(/^#!/, '//');
        if (!/import\.meta|__dirname|__filename/.test(text)) return { contents: text, loader };
        const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
        return { contents: `const __meta = ${JSON.stringify(meta)};${text}`, loader };
      });
    },
  };
}

/** A package may be large or native, so Node loads it, once for each process. */
function leavePackagesOut(): Plugin {
  return {
    name: 'packages',
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.#]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === 'plain' || isAbsolute(path)) return undefined;
        if (path.startsWith('file:')) return { path: fileURLToPath(path) };
        const found = isBuiltin(path)
          ? { path }
          : await bundler.resolve(path, { kind, resolveDir, pluginData: 'plain' });
        if (found.path === '') {
          return { errors: [{ text: `it imports "${path}", and no such package is installed beside it` }] };
        }
        return { path: found.path, namespace: kind === 'require-call' ? 'required' : 'imported' };
      });
      bundler.onResolve({ filter: /^#required$/, namespace: 'imported' }, ({ importer }) => ({
        path: importer,
        namespace: 'required',
      }));
      bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
        contents: `module.exports = __load(${JSON.stringify(path)});`,
      }));
      // As in Node, the default import is a module's default export, or else all that a CommonJS package exports.
      bundler.onLoad({ filter: /./, namespace: 'imported' }, ({ path }) => ({
        contents: `export * from '#required'; const all = __load(${JSON.stringify(path)});
          export default all?.[Symbol.toStringTag] === 'Module' ? all.default : all;`,
      }));
    },
  };
}
