import { InputError } from '../errors.ts';
import type { Game } from '../game.ts';
import { isRecord } from '../schema.ts';
import { checkpointSchema, noteSchema, type Replay } from './format.ts';
import { Script } from './script.ts';
import { verifyReplay } from './verify.ts';

/** A replay's JSON with its checkpoints and notes cut off before the first that has the wrong shape. */
export function keepWellFormed(raw: unknown): unknown {
  if (!isRecord(raw) || !Array.isArray(raw.checkpoints)) return raw;
  const upToFault = (items: readonly unknown[], schema: typeof checkpointSchema | typeof noteSchema): unknown[] => {
    const fault = items.findIndex((item) => !schema.safeParse(item).success);
    return items.slice(0, fault < 0 ? undefined : fault);
  };
  const { checkpoints, notes, ...head } = raw;
  return {
    ...head,
    checkpoints: upToFault(checkpoints, checkpointSchema),
    ...(Array.isArray(notes) && { notes: upToFault(notes, noteSchema) }),
  };
}

export interface Salvage {
  /** One that verifies. */
  readonly replay: Replay;
  /** Why it is not the whole of the one given. */
  readonly problem?: string;
}

/** The part of a replay that plays as recorded, up to its last good checkpoint. Throws if not even its start does. */
export function keepVerified(game: Game, replay: Replay): Salvage {
  const { count, fault } = readableCheckpoints(game, replay);
  const readable = { ...replay, checkpoints: replay.checkpoints.slice(0, count) };
  const verdict = verifyReplay(game, readable);
  const { lastGoodStep } = verdict;
  if (verdict.ok && fault === undefined) return { replay };
  if (lastGoodStep === null) throw new InputError(`${verdict.problem} Its seed or its config has been changed.`);

  const checkpoints = readable.checkpoints.filter(({ step }) => step <= lastGoodStep);
  const kept = {
    ...replay,
    checkpoints,
    ...(replay.notes && { notes: replay.notes.filter(({ step }) => step <= lastGoodStep) }),
  };
  const state = new Script(game, kept).stateAfter(lastGoodStep);
  const outcome = game.outcome(state);
  game.dispose?.(state);
  const result = {
    steps: lastGoodStep,
    winner: outcome?.winner ?? null,
    hash: checkpoints[checkpoints.length - 1].hash,
  };
  return {
    replay: { ...kept, result: outcome === undefined ? { ...result, unfinished: true } : result },
    problem: checkpoints.length < count ? verdict.problem : (fault ?? verdict.problem),
  };
}

/** How many checkpoints unpack, found by bisection, and what is wrong with the next. */
function readableCheckpoints(game: Game, replay: Replay): { count: number; fault?: string } {
  const faultOf = (count: number): string | undefined => {
    try {
      return void new Script(game, { ...replay, checkpoints: replay.checkpoints.slice(0, count) });
    } catch (error) {
      if (error instanceof InputError && count > 1) return error.message;
      throw error;
    }
  };
  const fault = faultOf(replay.checkpoints.length);
  if (fault === undefined) return { count: replay.checkpoints.length };
  let [good, bad] = [1, replay.checkpoints.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (faultOf(middle) === undefined) good = middle;
    else bad = middle;
  }
  return { count: good, fault };
}
