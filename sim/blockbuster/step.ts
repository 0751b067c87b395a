import { HANDS_OFF, type Controls } from './controls.ts';
import { feelContacts } from './stages/damage.ts';
import { cullDebris, governDebris, hearKnocks } from './stages/debris.ts';
import { capSpeed, fly } from './stages/flight.ts';
import { breakJoints } from './stages/joints.ts';
import { callShot, trimLauncher, windKey } from './stages/launcher.ts';
import { runDownChain, scoreBlocks } from './stages/scoring.ts';
import { advance, watchForRest } from './stages/session.ts';
import { simulate } from './stages/simulate.ts';
import { isOver, type BlockbusterState } from './state.ts';

export function step(state: BlockbusterState, [held]: readonly (Controls | null)[]): void {
  if (isOver(state)) return;
  const controls = held ?? HANDS_OFF;
  const { session } = state;
  const { phase } = session;
  [state.events, state.knocks] = [[], []];
  session.steps++;
  session.clock--;
  runDownChain(state);

  if (phase === 'wind') {
    trimLauncher(state, controls);
    windKey(state, controls);
  }
  // Boost pressed just as the key is let go is meant for the flight.
  if (session.phase === 'wind') callShot(state, controls);
  if (phase === 'flight') fly(state, controls);
  state.plane.held = copyOf(controls);

  if (session.isStirring) {
    const stir = simulate(state);
    breakJoints(state, stir);
    if (phase === 'flight') feelContacts(state, stir);
    if (phase === 'flight') capSpeed(state);
    hearKnocks(state, stir);
    governDebris(state);
    scoreBlocks(state);
    cullDebris(state);
  }

  if (phase === 'flight') watchForRest(state);
  if (phase === 'wreck' && session.clock === 0) advance(state);
}

/** With its keys in one order, since it is saved. */
function copyOf({ right, up, launch, boost, dive }: Controls): Controls {
  return { right, up, launch, boost, dive };
}
