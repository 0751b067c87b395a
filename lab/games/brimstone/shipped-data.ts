// The rules read no files, so the shipped cards, arenas and campaign reach them as a module.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MAX_FILE_LENGTH, parseArena, parseFile } from '../../../sim/brimstone/data/arena.ts';
import { parseCampaign } from '../../../sim/brimstone/data/campaign.ts';
import { parseCardSet, refuseRepeats } from '../../../sim/brimstone/data/card-set.ts';
import { within } from '../../../sim/core/errors.ts';
import { namesIn, readText } from '../../files/disk.ts';

export const DATA_FOLDER = fileURLToPath(new URL('../../../fixtures/brimstone', import.meta.url));
export const DATA_MODULE = fileURLToPath(new URL('../../../sim/brimstone/data/shipped.generated.ts', import.meta.url));

export function readFile<T>(path: string, parse: (raw: unknown) => T): T {
  return parseFile(readText(path, MAX_FILE_LENGTH), path, parse);
}

/** The JSON files of one of the data's folders, by name. */
export function filesIn(folder: string): string[] {
  const names = namesIn(join(DATA_FOLDER, folder)).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => join(DATA_FOLDER, folder, name));
}

export function formatDataModule(): string {
  const set = readFile(join(DATA_FOLDER, 'cards.json'), parseCardSet);
  const campaign = readFile(join(DATA_FOLDER, 'campaign.json'), (raw) => parseCampaign(raw, set));
  const arenas = filesIn('arenas').map((path) => ({
    ...readFile(path, (raw) => parseArena(raw, set)),
    set: undefined,
  }));
  const names = [...arenas, ...campaign.encounters.map(({ arena }) => arena)].map(({ name }) => name);
  within(DATA_FOLDER, () => refuseRepeats(names, 'arena name'));
  const lines = (list: readonly unknown[]): string =>
    `[\n${list.map((one) => `  ${JSON.stringify(one)},\n`).join('')}]`;
  const keyed = (record: object): string =>
    Object.entries(record)
      .map(([key, value]) => `${key}: ${Array.isArray(value) ? lines(value) : JSON.stringify(value)},\n`)
      .join('');
  return `// Generated from fixtures/brimstone by \`npm run data\`.
import type { Arena } from './arena.ts';
import type { Campaign } from './campaign.ts';
import type { CardSet } from './card-set.ts';

export const SET: CardSet = {\n${keyed(set)}};

export const ARENAS: readonly Omit<Arena, 'set'>[] = ${lines(arenas)};

export const CAMPAIGN: Campaign = {\n${keyed(campaign)}};
`;
}
