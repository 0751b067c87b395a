import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { writeDataset } from './dataset.ts';

const request = (path, changes) => ({ path, samples: 200, options: { teacher: 'easy' }, ...changes });

test('the same seed gives the same bytes, and a data set replaces an earlier one', async () => {
  const path = join(scratchFolder(), 'new/play.npz');
  const bytesOf = async (seed) => {
    await writeDataset(request(path, { options: { teacher: 'easy', seed } }));
    return readFileSync(path, 'base64');
  };
  const [first, other, again] = [await bytesOf('a'), await bytesOf('b'), await bytesOf('a')];
  expect([again === first, other === first]).toEqual([true, false]);
});

test('another file, a folder and too many samples are refused', async () => {
  const folder = scratchFolder();
  const notes = join(folder, 'notes.npz');
  writeFileSync(notes, 'mine');
  await expect(writeDataset(request(notes))).rejects.toThrow('is not a data set');
  await expect(writeDataset(request(folder))).rejects.toThrow('is not a data set');
  await expect(writeDataset(request(join(folder, 'big.npz'), { samples: 1e9 }))).rejects.toThrow('at most');
  expect([readdirSync(folder), readFileSync(notes, 'utf8')]).toEqual([['notes.npz'], 'mine']);
});

test('a stop leaves the earlier data set, and nothing beside it', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'play.npz');
  await writeDataset(request(path));
  const earlier = readFileSync(path, 'base64');
  const stopper = new AbortController();
  const stopped = request(path, { samples: 5000, signal: stopper.signal, onProgress: () => stopper.abort('stop') });
  await expect(writeDataset(stopped)).rejects.toBe('stop');
  expect([readdirSync(folder), readFileSync(path, 'base64') === earlier]).toEqual([['play.npz'], true]);
});
