// Part of `npm run data`.
import { relative } from 'node:path';
import { readEach } from '../../cli/output.ts';
import { writeWhole } from '../../files/disk.ts';
import { DATA_MODULE, formatDataModule } from './shipped-data.ts';

readEach([DATA_MODULE], (path) => {
  writeWhole(path, formatDataModule());
  console.log(`Wrote ${relative('', path)}.`);
});
