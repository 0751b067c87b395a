import type { Inputs } from './actions.ts';
import { Phase } from './kinds.ts';
import { burstCans } from './stages/burst.ts';
import { placeCans } from './stages/drop.ts';
import { closeRing, harmPlayers } from './stages/harm.ts';
import { slideCans, startKicks } from './stages/kick.ts';
import { finishWalkOffs, movePlayers } from './stages/move.ts';
import { collectPickups, revealDrops, wearOffEffects } from './stages/pickups.ts';
import { judgeRound, startRound, stopAtStepCap } from './stages/rounds.ts';
import type { FizzState } from './state.ts';

export function step(state: FizzState, inputs: Inputs): void {
  const { board } = state;
  if (board.phase === Phase.MatchOver) return;
  state.events.clear();
  // A new round gets a step of its own, so that both the old round's end and the fresh board can be seen.
  if (board.phase === Phase.RoundOver) startRound(state, board.round + 1);
  else playStep(state, inputs);
  stopAtStepCap(state);
}

function playStep(state: FizzState, inputs: Inputs): void {
  state.board.step++;
  const stopped = movePlayers(state, inputs);
  finishWalkOffs(state);
  startKicks(state, inputs, stopped);
  slideCans(state);
  placeCans(state, inputs);
  burstCans(state);
  const died = harmPlayers(state) | closeRing(state);
  wearOffEffects(state);
  collectPickups(state);
  revealDrops(state);
  judgeRound(state, died);
}
