// Loaded on demand, since the parsers and the game are larger than the whole form.
import { InputError } from '../../../../sim/core/errors.ts';
import type { GameConfig } from '../../../../sim/core/game.ts';
import { loadGame } from '../../../../sim/index.ts';
import type { GameOffer } from '../../../serve/protocol.ts';
import { MAX_SWEEP_BYTES, parseSweep } from '../../../sweeps/input/sweep-text.ts';
import type { SweepRequest } from '../../../sweeps/types.ts';
import { readTextFile } from '../../open/text-file.ts';

/** YAML and JSON open with a key, a brace or a rule. A spreadsheet's title may look like a key, so two are wanted. */
function isSweepFile(text: string): boolean {
  const lines = text.split(/\r?\n|\r/).filter((line) => !/^\s*(#|$)/.test(line));
  const keys = lines.filter((line) => /^\s*[\w. -]+:(\s|$)/.test(line)).length;
  return /^\s*(\{|---|\w+:\s*$)/.test(lines[0] ?? '') || keys >= Math.min(2, lines.length);
}

/** A chosen file, or pasted text. */
export async function readImport({ id, metrics }: GameOffer, source: File | string): Promise<Partial<SweepRequest>> {
  const context = { game: id, metricsOf: () => metrics };
  if (typeof source !== 'string') return parseSweep(await readTextFile(source, MAX_SWEEP_BYTES), source.name, context);
  if (source.trim() === '') throw new InputError('paste some text first, or choose a file.');
  return parseSweep(source, isSweepFile(source) ? 'pasted.yaml' : 'pasted.csv', context);
}

export async function readMap({ id }: GameOffer, file: File): Promise<GameConfig['map']> {
  return (await loadGame(id)).parseMap(await readTextFile(file, MAX_SWEEP_BYTES), file.name);
}
