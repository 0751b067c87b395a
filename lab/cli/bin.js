#!/usr/bin/env node
// Starts the command from a bundle, which loads four times as fast as the sources, and keeps that bundle current.
// An installed package has its bundle, and no sources.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(root, 'build', 'command');

/** The entry of the last bundle, unless one of its sources has changed since. bundle.ts writes the manifest. */
function currentEntry() {
  try {
    const { entry, sources } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
    const isAsBundled = ([path, size, mtimeMs]) => {
      const stats = statSync(join(root, path));
      return stats.size === size && stats.mtimeMs === mtimeMs;
    };
    return sources.every(isAsBundled) && statSync(join(folder, entry)).isFile() ? join(folder, entry) : undefined;
  } catch {
    return undefined;
  }
}

async function newEntry() {
  await import('../runs/register-tsx.js');
  return (await import('../package/bundle.ts')).bundleCommand(root, folder);
}

const hasSources = existsSync(join(root, 'lab/cli/main.ts'));
const entry = hasSources ? (currentEntry() ?? (await newEntry())) : join(root, 'build/package/main.js');
await import(pathToFileURL(entry).href);
