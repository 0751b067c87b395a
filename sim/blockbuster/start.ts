import { cityNumberOf, layOutCity, type City } from './city/layout.ts';
import type { BlockbusterConfig } from './config.ts';
import { HANDS_OFF } from './controls.ts';
import { jointLoads } from './loads.ts';
import { Motion } from './motion.ts';
import { Physics } from './physics.ts';
import { stepsOf } from './room.ts';
import { newPlane, trimLauncher } from './stages/launcher.ts';
import { simulate } from './stages/simulate.ts';
import { ABSENT, AWAKE, copyState, JOINED, type BlockbusterState } from './state.ts';
import { bodyCount, buildWorld } from './world.ts';

/** Together they are shorter than the time after which Rapier puts a still body to sleep. */
const SETTLE_STEPS = 16;
const SAMPLE_STEPS = 8;
/** Within which a city that stands has fallen asleep. */
const MOST_STEPS = 240;

/** No knob bears on settling, and a sweep plays the same few cities at every point. */
const settled = new Map<number, BlockbusterState>();
const KEPT_CITIES = 24;

export function start(config: BlockbusterConfig, seed: string): BlockbusterState {
  const number = cityNumberOf(seed);
  if (!settled.has(number)) {
    if (settled.size === KEPT_CITIES) settled.delete([...settled.keys()][0]);
    const raised = raiseCity(config, layOutCity(number));
    settle(raised);
    settled.set(number, copyState(raised));
    raised.physics.dispose();
  }
  const state = { ...copyState(settled.get(number)!), config, plane: newPlane(config.knobs) };
  state.session.clock = stepsOf(config.knobs.aimSeconds);
  trimLauncher(state, HANDS_OFF);
  return state;
}

function raiseCity(config: BlockbusterConfig, city: City): BlockbusterState {
  const marks = new Uint8Array(bodyCount(city)).fill(ABSENT);
  city.blocks.forEach(({ parent }, block) => (marks[block] = AWAKE | (parent < 0 ? 0 : JOINED)));
  const nothing = { score: 0, towers: 0, shoved: 0, offTable: 0 };
  return {
    config,
    city,
    session: {
      steps: 0,
      phase: 'wind',
      clock: 0,
      planeNumber: 1,
      total: { ...nothing },
      before: nothing,
      chain: 0,
      chainSteps: 0,
      bestChain: 0,
      toppled: [],
      calledShots: 0,
      isStirring: true,
    },
    plane: newPlane(config.knobs),
    motion: Motion.of(marks.length),
    marks,
    restingLoads: new Float32Array(2 * city.blocks.length),
    physics: new Physics(buildWorld(city)),
    events: [],
    knocks: [],
  };
}

/** The city stands on unbreakable joints. Then each joint's load is sampled, and the largest reading is kept. */
function settle(state: BlockbusterState): void {
  const { restingLoads, session } = state;
  for (let step = 0; session.isStirring && step < MOST_STEPS; step++) {
    const { before, contacts } = simulate(state);
    if (step < SETTLE_STEPS || step >= SETTLE_STEPS + SAMPLE_STEPS) continue;
    for (const { block, force, torque } of jointLoads(state, before, contacts)) {
      restingLoads[2 * block] = Math.max(restingLoads[2 * block], force);
      restingLoads[2 * block + 1] = Math.max(restingLoads[2 * block + 1], torque);
    }
  }
}
