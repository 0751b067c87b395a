import { InputError, within } from '../core/errors.ts';
import { parseLooseJson } from '../core/loose-json.ts';
import { MAX_BOARD_LENGTH, parseBoard, type BoardData } from './board.ts';
import { puzzleOf } from './puzzle.ts';

export function parseBoardFile(text: string, source: string): BoardData {
  if (text.length > MAX_BOARD_LENGTH)
    throw new InputError(`${source}: a board has at most ${MAX_BOARD_LENGTH / 1024} KB.`);
  const raw = parseLooseJson(text, source);
  return within(source, () => puzzleOf(parseBoard(raw)).data);
}
