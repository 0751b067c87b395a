import type { Game, Outcome } from '../game.ts';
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
  let hash = '';
  let lastGoodStep: number | null = null;
  let problem: string | undefined;
  let next = 0;

  script.forEachState((state, step) => {
    const checkpoint = replay.checkpoints[next];
    const outcome = game.outcome(state);
    if (step < checkpoint.step && outcome === undefined) return true;
    hash = hashState(game, state);
    if (step < checkpoint.step || hash !== checkpoint.hash) {
      const where = lastGoodStep === null ? 'at the start' : `between steps ${lastGoodStep} and ${step}`;
      const how = step < checkpoint.step ? 'the match ends early' : `the hash is ${hash}, not ${checkpoint.hash}`;
      problem = `play parts from the record ${where}: ${how}.`;
      return false;
    }
    lastGoodStep = step;
    if (++next === replay.checkpoints.length) problem = checkResult(replay.result, step, hash, outcome);
    else if (outcome !== undefined) problem = `the match ends in step ${step}, and the inputs go on.`;
    return problem === undefined;
  });
  return problem === undefined ? { ok: true, hash, lastGoodStep } : { ok: false, hash, lastGoodStep, problem };
}

function checkResult(result: Replay['result'], steps: number, hash: string, outcome?: Outcome): string | undefined {
  if (outcome === undefined && !result.unfinished)
    return `the inputs stop after step ${steps}, before the match is over.`;
  const played = { steps, winner: outcome?.winner ?? null, hash };
  const wrong = (['steps', 'winner', 'hash'] as const).find((key) => played[key] !== result[key]);
  return wrong && `result.${wrong} is ${result[wrong]}, and play gives ${played[wrong]}.`;
}
