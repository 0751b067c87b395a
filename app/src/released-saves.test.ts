import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RELEASES } from '../../lab/released.testkit.ts';
import { SAVE_FORMAT as BLOCKBUSTER } from './blockbuster/save.ts';
import { Progress as BrimstoneProgress } from './brimstone/save.ts';
import { Save } from './core/storage/save.ts';
import { ReplayShelf } from './fizz/replays/shelf.ts';
import { SAVE_FORMAT as FIZZ } from './fizz/save/format.ts';
import { Progress as LayerlineProgress } from './layerline/save.ts';

const OPENERS = {
  fizz: (shelf) => new Save(FIZZ, shelf),
  layerline: (shelf) => new LayerlineProgress(shelf),
  brimstone: (shelf) => new BrimstoneProgress(shelf),
  blockbuster: (shelf) => new Save(BLOCKBUSTER, shelf),
};

describe.each(RELEASES)('what release $name kept on a device', ({ at }) => {
  // Each file is named for its key. No field of a save is at its default, so one that is dropped would show.
  const files = readdirSync(at('saves'));
  const stored = new Map(files.map((name) => [name.replace(/\.\w+$/, ''), readFileSync(at('saves', name), 'utf8')]));
  const shelf = { getItem: (key) => stored.get(key) ?? null };

  it.each(files.flatMap((name) => /^(\w+)\.save\./.exec(name)?.[1] ?? []))('the save of %s opens whole', (game) => {
    const sections = JSON.parse(stored.get(`${game}.save`));
    delete sections.version;
    const save = OPENERS[game](shelf);
    expect(Object.fromEntries(Object.keys(sections).map((name) => [name, save.get(name)]))).toMatchObject(sections);
  });

  it("Fizz Frenzy's replays open", () => {
    const lines = stored.get('fizz.replays').split('\n');
    expect(new ReplayShelf(shelf).list().map(({ text }) => text)).toEqual(lines.map((line) => JSON.parse(line).text));
  });
});
