import type { Game } from '../game.ts';
import { hashState } from '../hash.ts';
import type { Replay } from './format.ts';
import { Script } from './script.ts';

export interface Verdict {
  readonly ok: boolean;
  /** Of the last state that was reached. */
  readonly hash: string;
  /** The last checkpoint that agreed; null if not even the first did. */
  readonly lastGoodStep: number | null;
  readonly problem?: string;
}

/** Plays a replay's inputs and compares what follows with what the replay says. */
export function verifyReplay(game: Game, replay: Replay): Verdict {
  const script = new Script(game, replay);
  const state = script.start();
  try {
    return compare(script, state);
  } finally {
    game.dispose?.(state);
  }
}

function compare(script: Script, state: unknown): Verdict {
  const { game, replay } = script;
  let step = 0;
  let hash = '';
  let lastGoodStep: number | null = null;
  const fail = (problem: string): Verdict => ({ ok: false, hash, lastGoodStep, problem });

  for (const checkpoint of replay.checkpoints) {
    while (step < checkpoint.step && game.outcome(state) === undefined) script.play(state, ++step);
    hash = hashState(game, state);
    if (step < checkpoint.step) return fail(`the match ends in step ${step}, and the inputs go on.`);
    if (hash !== checkpoint.hash) {
      const where = lastGoodStep === null ? 'at the start' : `between steps ${lastGoodStep} and ${step}`;
      return fail(`play parts from the record ${where}: the hash is ${hash}, and the file has ${checkpoint.hash}.`);
    }
    lastGoodStep = step;
  }

  const outcome = game.outcome(state);
  if (outcome === undefined) return fail(`the inputs stop after step ${step}, before the match is over.`);
  const played = { steps: step, winner: outcome.winner, hash };
  const wrong = (['steps', 'winner', 'hash'] as const).find((key) => played[key] !== replay.result[key]);
  if (wrong !== undefined) return fail(`result.${wrong} is ${replay.result[wrong]}, and play gives ${played[wrong]}.`);
  return { ok: true, hash, lastGoodStep };
}
