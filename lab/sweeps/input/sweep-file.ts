// Sweep files on disk. This alone of the folder needs Node.
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import type { Game } from '../../../sim/core/game.ts';
import { readText } from '../../files/disk.ts';
import { readRules } from '../../files/rules-file.ts';
import { describeMetrics } from '../metrics.ts';
import { MAX_SWEEP_BYTES, parseSweep, type NamedFiles, type SweepDraft } from './sweep-text.ts';
import { MAX_TABLE_BYTES, parseTable, type TableRow } from './table.ts';

const WORKBOOK = /\.(?:xls[xmb]?|ods|numbers)$/i;

/** The files that it names are looked for beside it. `openMap` is given a shipped map's id or a path. */
export function readSweepFile(path: string, game: string | undefined, openMap: NamedFiles['map']): Promise<SweepDraft> {
  const beside = (file: string): string => (isAbsolute(file) ? file : join(dirname(path), file.replaceAll('\\', '/')));
  const files: NamedFiles = {
    map: (game, name) => openMap(game, /[./\\]/.test(name) ? beside(name) : name),
    table: (game, file) => readTableFile(beside(file), game),
    rules: async (game, file) => (await readRules(beside(file), game.id)).knobs,
  };
  const metricsOf = ({ id, seats }: Game): ReturnType<typeof describeMetrics> => describeMetrics(id, seats.max);
  return parseSweep(readSaved(path, MAX_SWEEP_BYTES), path, { game, files, metricsOf });
}

export function readTableFile(path: string, { knobs }: Game): TableRow[] {
  return parseTable(readSaved(path, MAX_TABLE_BYTES), path, knobs);
}

function readSaved(path: string, maxBytes: number): string {
  if (WORKBOOK.test(path)) throw new InputError(`${path}: this is a workbook. Save its sheet as CSV, and give that.`);
  return readText(path, maxBytes);
}
