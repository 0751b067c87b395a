// What takes too long to work out between two pictures. A worker answers these, from the replay alone.
import { completeNotes } from '../../../bots/core/notes.ts';
import { loadRoster } from '../../../bots/index.ts';
import type { Explanation } from '../../../sim/core/analyst.ts';
import { InputError } from '../../../sim/core/errors.ts';
import type { Replay, SeatNote } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { Timeline } from '../../../sim/core/replay/timeline.ts';
import { loadAnalyst, loadGame } from '../../../sim/index.ts';

export type Question =
  | { readonly about: 'notes'; readonly replay: Replay }
  | { readonly about: 'death'; readonly replay: Replay; readonly step: number; readonly seat: number };

export interface Answers {
  readonly notes: readonly SeatNote[];
  readonly death: Explanation;
}

/** With neither, the answer is still awaited. */
export interface Reply<T> {
  readonly value?: T;
  readonly problem?: string;
}

export async function answer(question: Question): Promise<Answers[keyof Answers]> {
  const { replay } = question;
  const script = new Script(await loadGame(replay.game, replay.rulesVersion), replay);
  if (question.about === 'notes') return completeNotes(script, (await loadRoster(replay.game)).bots);
  const analyst = await loadAnalyst(script.game);
  if (analyst === undefined) throw new InputError(`${script.game.title} does not explain deaths.`);
  return analyst.explain(new Timeline(script), question.step, question.seat);
}
