// A replay as a readable log.
import { ENDINGS } from '../../../sim/brimstone/battle.ts';
import type { Battle } from '../../../sim/brimstone/battle.ts';
import { VERBS } from '../../../sim/brimstone/command.ts';
import { brimstone } from '../../../sim/brimstone/game.ts';
import { logLines } from '../../../sim/brimstone/log.ts';
import type { Replay } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';

const SIDE_NAMES = ['bottom', 'top'];

export interface Chronicle {
  readonly seed: string;
  readonly result: string;
  /** The verbs of the commands that were accepted. */
  readonly actions: readonly string[];
  readonly refusals: number;
  /** A line for each event. */
  readonly log: readonly string[];
}

export function chronicleOf(replay: Replay): Chronicle {
  const script = new Script(brimstone, replay);
  const log = [`T1: Battle starts with seed ${replay.seed}. bottom acts first.`];
  const verbs = new Set<string>();
  let [turn, refusals, result] = [1, 0, 'In progress'];
  script.forEachState((state, step) => {
    const frame = brimstone.frame(brimstone.view(state as Battle, 'all'));
    for (const line of logLines(turn, frame.events, SIDE_NAMES)) log.push(`T${line.turn}: ${line.text}`);
    turn = frame.turn;
    if (frame.events.some(({ type }) => type === 'refused')) refusals++;
    else if (step > 0)
      for (const action of script.actionsOf(step)) verbs.add((action as { verb?: string } | null)?.verb ?? '');
    if (frame.result === null) return;
    const { winner, ending } = frame.result;
    result = `${ENDINGS[ending]}: ${winner === null ? 'a draw' : `${SIDE_NAMES[winner]} wins`}`;
  });
  return { seed: replay.seed, result, actions: VERBS.filter((verb) => verbs.has(verb)).sort(), refusals, log };
}
