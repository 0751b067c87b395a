import { loadGame } from '../../sim/index.ts';
import { openTally } from './kind.ts';
import { SweepOrder } from './order.ts';
import { planSweep } from './plan.ts';
import { resultsOf } from './results.ts';

export const game = await loadGame('fizz');

/** A plan of quick duels on two maps, at two fuses that are not the usual one. */
export function quickSweep(changes = {}) {
  const axes = [{ knob: 'fuseSteps', values: [20, 40] }];
  const usual = { game: 'fizz', lineUps: [['random', 'idle']], maps: game.maps.slice(0, 2), rounds: 1, seed: 'test' };
  return planSweep({ ...usual, axes, matches: 12, ...changes });
}

/** The results of a plan whose matches are made up: `invent` gives the keys of each one's line that it cares about. */
export async function inventResults(plan, invent) {
  const [tally, order] = [await openTally(plan), new SweepOrder(plan)];
  const blank = { steps: 1, rounds: [], faults: [], ratios: {}, values: {}, counted: [], series: {}, layers: {} };
  for (let index = 0; !tally.isFinished; index++) {
    const pairing = order.pairingAt(index);
    tally.add({ index, ...pairing, ...blank, ...invent(pairing) }, '');
  }
  return resultsOf(tally, game);
}
