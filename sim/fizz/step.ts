import { Button, inEverySeat, packInputs, type FizzAction, type Inputs } from './actions.ts';
import { Phase } from './kinds.ts';
import { burstCans } from './stages/burst.ts';
import { placeCans } from './stages/drop.ts';
import { closeRing, harmPlayers } from './stages/harm.ts';
import { slideCans, startKicks } from './stages/kick.ts';
import { finishWalkOffs, movePlayers } from './stages/move.ts';
import { collectPickups, revealDrops, wearOffEffects } from './stages/pickups.ts';
import { judgeRound, startRound, stopAtStepCap } from './stages/rounds.ts';
import type { FizzState } from './state.ts';

const KICKS = inEverySeat(Button.Kick);
const DROPS = inEverySeat(Button.Drop);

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
  if (now >= agenda.walkOffs) finishWalkOffs(state);
  if (stopped !== 0 || (inputs & KICKS) !== 0) startKicks(state, inputs, stopped);
  if (now >= agenda.slides) slideCans(state);
  if ((inputs & DROPS) !== 0) placeCans(state, inputs);
  if (now >= agenda.bursts) burstCans(state);
  let died = now >= agenda.harm ? harmPlayers(state) : 0;
  if (now >= rules.suddenDeathStep) died |= closeRing(state);
  if (now >= agenda.effects) wearOffEffects(state);
  if (now >= agenda.pickups) collectPickups(state);
  if (now >= agenda.reveals) revealDrops(state);
  if (died !== 0 || now >= rules.roundSteps) judgeRound(state, died);
}
