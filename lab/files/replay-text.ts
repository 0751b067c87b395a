import { InputError, within } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { parseReplay, type Replay } from '../../sim/core/replay/format.ts';
import { loadGame } from '../../sim/index.ts';
import { parseJson } from './json.ts';

export interface OpenReplay {
  /** With the rules that the replay was made under. */
  readonly game: Game;
  readonly replay: Replay;
}

/** `source` names the file in errors. */
export async function openReplay(text: string, source: string): Promise<OpenReplay> {
  const raw = parseJson(text, source);
  const replay = within(source, () => parseReplay(raw));
  const game = await loadGame(replay.game, replay.rulesVersion).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  });
  return { game, replay };
}
