import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a web build lists the packages that it holds code of. */
export const LICENCES_FILE = 'licences.json';

const PACKAGE_FOLDER = /^\0?((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+)\//;

export interface Licence {
  readonly name: string;
  readonly version: string;
  readonly identifier: string;
  /** Empty for a package that comes with no licence file. */
  readonly text: string;
}

/** Of the packages that these files belong to, each once and by name. */
export function licencesOf(files: readonly string[]): Licence[] {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[1] ?? []));
  return eachOnce([...folders].map(readLicence));
}

export function eachOnce(licences: readonly Licence[]): Licence[] {
  const byName = new Map(licences.map((licence) => [licence.name, licence]));
  return [...byName.keys()].sort().map((name) => byName.get(name)!);
}

function readLicence(folder: string): Licence {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>;
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name));
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '');
  // Some packages keep their licence at the end of their README.
  const text = file === undefined ? /^#*\s*licen[cs]e.*\n[-=]*\n?([^]*)/im.exec(read('README.md'))?.[1] : read(file);
  return { name: manifest.name, version: manifest.version, identifier: manifest.license, text: text?.trim() ?? '' };
}

export function formatNotices(licences: readonly Licence[]): string {
  const sections = licences.map(({ name, version, identifier, text }) =>
    `${name} ${version} (${identifier})\n\n${text}`.trim(),
  );
  return `${['Fizzlab holds code or fonts of these packages, unchanged. The source of each is on npm, under its name and version.', ...sections].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
