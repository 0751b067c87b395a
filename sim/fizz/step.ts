import { Button, isHeld, packInputs, type FizzAction, type Inputs } from './actions.ts';
import { Phase } from './kinds.ts';
import { burstCans } from './stages/burst.ts';
import { placeCans } from './stages/drop.ts';
import { closeRing, harmPlayers } from './stages/harm.ts';
import { slideCans, startKicks } from './stages/kick.ts';
import { finishWalkOffs, movePlayers } from './stages/move.ts';
import { collectPickups, revealDrops, wearOffEffects } from './stages/pickups.ts';
import { judgeRound, startRound, stopAtStepCap } from './stages/rounds.ts';
import type { FizzState } from './state.ts';

export function step(state: FizzState, actions: readonly (FizzAction | null)[]): void {
  const { board, rules } = state;
  const { phase } = board;
  if (phase === Phase.MatchOver) return;
  state.events.clear();
  // A new round gets a step of its own, so that both the old round's end and the fresh board can be seen.
  if (phase === Phase.RoundOver) startRound(state, board.round + 1);
  else playStep(state, packInputs(actions));
  if (rules.config.maxSteps !== null) stopAtStepCap(board, rules.config.maxSteps);
}

/** The rule book. A condition in front of a stage only skips it when it would do nothing. */
function playStep(state: FizzState, inputs: Inputs): void {
  const { agenda, rules } = state;
  const now = ++state.board.step;
  const stopped = movePlayers(state, inputs);
  if (agenda.hasWalkOffs) finishWalkOffs(state);
  if (stopped !== 0 || isHeld(inputs, Button.Kick)) startKicks(state, inputs, stopped);
  if (agenda.hasSlides) slideCans(state);
  if (isHeld(inputs, Button.Drop)) placeCans(state, inputs);
  if (now >= agenda.burstStep) burstCans(state);
  let died = now <= agenda.foamUntil || rules.isHazardActive(now) ? harmPlayers(state) : 0;
  if (now >= rules.suddenDeathStep) died |= closeRing(state);
  if (agenda.hasEffects) wearOffEffects(state);
  if (agenda.hasFinds) collectPickups(state);
  if (now >= agenda.revealStep) revealDrops(state);
  if (died !== 0 || now >= rules.roundSteps) judgeRound(state, died);
}
