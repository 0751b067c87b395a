import { within } from '../core/errors.ts';
import type { GameConfig } from '../core/game.ts';
import { resolveKnobs, type Knob, type KnobValues } from '../core/knobs.ts';
import { unknownName } from '../core/names.ts';
import { setupParser } from '../core/setup.ts';
import { parseBoard, type BoardData } from './board.ts';
import { CAMPAIGN } from './campaign.ts';
import { puzzleOf } from './puzzle.ts';

export const MAX_PATIENCE = 10_000;

export const KNOBS: readonly Knob<'patience'>[] = [
  {
    name: 'patience',
    meaning: 'Steps that a bot gets. A person has no limit',
    default: 200,
    min: 1,
    max: MAX_PATIENCE,
    whole: true,
  },
];

export interface LayerlineConfig extends GameConfig {
  readonly maxSteps: number | null;
  readonly map: BoardData;
  readonly knobs: KnobValues<'patience'>;
}

const parseSetup = setupParser('Layerline', 1);

export function parseConfig(raw: unknown): LayerlineConfig {
  const { seats, maxSteps, map, knobs } = parseSetup(raw);
  return { seats, maxSteps, map: findBoard(map), knobs: resolveKnobs(KNOBS, knobs) };
}

function findBoard(chosen: unknown = CAMPAIGN[0].name): BoardData {
  if (typeof chosen !== 'string') return within('map', () => puzzleOf(parseBoard(chosen)).data);
  const names = CAMPAIGN.map(({ name }) => name);
  if (!names.includes(chosen)) throw unknownName('map', chosen, names);
  return CAMPAIGN[names.indexOf(chosen)];
}
