import type { Frame } from '../../../../sim/core/game.ts';
import type { Viewing } from '../../match/viewing.ts';

/** No line has room for more, and measuring a name of any length for every frame would be slow. */
const MAX_CHARACTERS = 80;

/** What a GIF says between the round and the clock. */
export function headline({ board, config, replay, steps }: Viewing, frame: Frame): string {
  const { stage, alert, result } = board.status(config, frame);
  const isOver = frame.step === steps && !replay.result.unfinished;
  const ending = isOver ? replay.result : result;
  if (ending === null) return alert ?? '';
  const winner = ending.winner === null ? 'Nobody' : replay.players[ending.winner];
  return `${winner} wins ${isOver ? 'the match' : stage.toLowerCase()}`;
}

/** Cuts from the middle until `fits`, since names often differ only in their ends, as "hard #1" and "hard #2" do. */
export function shorten(text: string, fits: (text: string) => boolean): string {
  if (text.length <= MAX_CHARACTERS && fits(text)) return text;
  const [start, end] = [[...text.slice(0, MAX_CHARACTERS)], [...text.slice(-MAX_CHARACTERS)]];
  for (let kept = Math.floor(Math.min(start.length, end.length) / 2); kept > 0; kept--) {
    const cut = `${start.slice(0, kept).join('')}…${end.slice(-kept).join('')}`;
    if (fits(cut)) return cut;
  }
  return '…';
}
