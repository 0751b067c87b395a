import type { Escape, Explanation } from '../../../sim/core/analyst.ts';
import type { Point } from '../../../sim/core/game.ts';
import { Fork } from '../../../sim/core/replay/fork.ts';
import type { Replay } from '../../../sim/core/replay/format.ts';
import type { Viewing } from '../match/viewing.ts';

/** The causes that happened in one place. */
export interface Pin {
  readonly at: Point;
  /** Their numbers in the story. */
  readonly numbers: readonly number[];
  readonly isNow: boolean;
  readonly isAhead: boolean;
}

export function pinsAt({ causes }: Explanation, step: number): Pin[] {
  const numbered = causes.map((cause, index) => ({ ...cause, number: index + 1 }));
  return [...new Set(causes.map(({ at }) => at.join()))].map((place) => {
    const here = numbered.filter(({ at }) => at.join() === place);
    return {
      at: here[0].at,
      numbers: here.map(({ number }) => number),
      isNow: here.some((cause) => cause.step === step),
      isAhead: here.every((cause) => cause.step > step),
    };
  });
}

/** In another round, a story's marks would point at things that are not there. */
export function isInRoundOf({ roundStarts }: Viewing, { step: deathStep }: Explanation, step: number): boolean {
  const startOf = (at: number): number | undefined => roundStarts.findLast((start) => start <= at);
  return startOf(step) === startOf(deathStep);
}

/** Where the player would stand at `step` had they taken the escape; undefined outside it. */
export function ghostAt(escape: Escape, step: number): Point | undefined {
  return step < escape.step ? undefined : escape.path[step - escape.step + 1];
}

/** The frame for a test to start from: the one before the first cause, or before the last chance if that came sooner. */
export function testStepOf({ escape, causes, step }: Explanation): number {
  return Math.max(0, Math.min(escape?.step ?? step, causes[0]?.step ?? step) - 1);
}

/** A fork leaves the original's later changes of knobs behind, so it cannot show an escape that runs through one. */
export function canPlayEscape({ replay }: Viewing, escape: Escape): boolean {
  return !replay.changes?.some(({ step }) => step >= escape.step && step < escape.aliveThrough);
}

/** The match as it would have gone, for as long as the search has shown the player alive. */
export function playEscape(
  { script, replay, roundEnds }: Viewing,
  { seat, step }: Explanation,
  escape: Escape,
): Replay {
  // What was recorded after the round ended belongs to another round, so from there on the others stand still.
  const roundEnd = roundEnds.find((end) => end >= step) ?? script.steps;
  let next = 0;
  const actionOf = (one: number): unknown => {
    if (one === seat) return escape.actions[next - escape.step];
    return next <= roundEnd ? script.lanes[one][next - 1] : null;
  };
  const seats = replay.players.map((name, one) => ({ name, player: { act: () => actionOf(one) ?? null } }));
  const fork = new Fork(script, { step: escape.step - 1, seats });
  for (next = escape.step; next <= escape.aliveThrough; next++) fork.advance();
  const played = fork.toReplay();
  fork.dispose();
  return played;
}

/** From the frame of a death that is being explained, a fork goes back to where the player could still be saved. */
export function forkStepOf(explanation: Explanation | undefined, step: number): number {
  return explanation?.escape && step === explanation.step ? explanation.escape.step - 1 : step;
}
