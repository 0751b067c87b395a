import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { playBots, recordBots } from '../../../bots/core/play.ts';
import { loadBots } from '../../../bots/index.ts';
import { AWAKE, type BlockbusterState } from '../../../sim/blockbuster/state.ts';
import type { Game } from '../../../sim/core/game.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import type { BenchResult } from '../../bench/benchmark.ts';
import { median } from '../../bench/timing.ts';

const TIMED_SESSIONS = 6;
/** Each step counts at its fastest, since whatever else uses the core can only slow it. */
const REPEATS = 3;
/** A step with this many bodies awake is in mid-collapse. */
const COLLAPSE_BODIES = 40;
/** More than the cities that are kept settled. */
const WARM_UP_SESSIONS = 30;
const WEIGHED_SESSIONS = 50;

export async function measurePhysics(game: Game): Promise<BenchResult['figures']> {
  const match = { game, config: game.parseConfig({ seats: 1 }), bots: await loadBots(game.id, ['aimer']) };
  const collapsing = Array.from({ length: TIMED_SESSIONS }, (_, index) =>
    collapseStepsMs(new Script(game, recordBots({ ...match, seed: `collapse${index}` }).replay)),
  ).flat();

  const bytesAfter = (sessions: number, name: string): number => {
    for (let index = 0; index < sessions; index++) playBots({ ...match, seed: `${name}${index}` });
    return bytesInUse();
  };
  const before = bytesAfter(WARM_UP_SESSIONS, 'warm');
  return {
    collapseStepMilliseconds: Math.max(...collapsing),
    medianCollapseStepMilliseconds: median(collapsing),
    sessionGrowthKilobytes: (bytesAfter(WEIGHED_SESSIONS, 'weighed') - before) / 1024,
  };
}

function collapseStepsMs(script: Script): number[] {
  const fastest = new Map<number, number>();
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const state = script.start() as BlockbusterState;
    for (let step = 1; step <= script.steps; step++) {
      const start = performance.now();
      script.play(state, step);
      const spentMs = performance.now() - start;
      if (state.marks.filter((mark) => mark & AWAKE).length < COLLAPSE_BODIES) continue;
      fastest.set(step, Math.min(spentMs, fastest.get(step) ?? Infinity));
    }
    script.game.dispose?.(state);
  }
  return [...fastest.values()];
}

/** The heap and what lies outside it, which includes WebAssembly's memory. */
function bytesInUse(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Buffers are freed one collection after their owners.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
