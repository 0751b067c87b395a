import type { FloorPlan, Proof, Surveyor } from '../../../sim/core/survey.ts';
import { clearedGrid } from '../../../sim/fizz/analysis/drill-ground.ts';
import { proveEscape } from '../../../sim/fizz/analysis/escape-proof.ts';
import type { FizzConfig } from '../../../sim/fizz/config.ts';
import { HEIGHT, pointOf, TILE_COUNT, WIDTH } from '../../../sim/fizz/grid.ts';
import { rulesOf } from '../../../sim/fizz/rules.ts';
import { METRICS } from './survey-metrics.ts';
import { LAYERS, MatchSurvey, SECONDS_BETWEEN_MARKS, SERIES } from './survey-watcher.ts';

/** By `Terrain`. */
const CELLS = ['open', 'hazard', 'wall', 'wall', 'breakable'] as const;
const USUAL_ROUND_STEPS = 900;
const MAX_REMEMBERED_PROOFS = 20_000;
/** The proof clears the blocks, and stills the hazards and the ring. */
const BEYOND_ESCAPE = /^(drop\.|cube\.|hazard\.|(round|suddenDeath|ring|pickupDelay)Steps$)/;

const proofs = new Map<string, Proof>();

export const surveyor: Surveyor<FizzConfig> = {
  metrics: METRICS,
  seriesChart: { title: 'Upgrades over time', note: 'The mean for a player who is still alive.' },
  series: SERIES,
  secondsBetweenMarks: SECONDS_BETWEEN_MARKS,
  layers: LAYERS,
  usualSteps: ({ rounds, knobs }) => rounds * Math.min(knobs.roundSteps, USUAL_ROUND_STEPS),
  watch: () => new MatchSurvey(),
  floorPlan,
  prove: (config) => [proveOnce(config)],
};

function floorPlan(config: FizzConfig): FloorPlan {
  const { startTerrain, spawns } = rulesOf(config);
  const cells = Array.from(startTerrain.subarray(0, TILE_COUNT), (terrain) => CELLS[terrain]);
  return { columns: WIDTH, rows: HEIGHT, cells, spawns: spawns.map(pointOf) };
}

/** A proof costs as much as twenty rounds, and all the points of a drop table share one. */
function proveOnce(config: FizzConfig): Proof {
  const knobs = Object.entries(config.knobs).filter(([name]) => !BEYOND_ESCAPE.test(name));
  const key = JSON.stringify([clearedGrid(config.map.grid), knobs]);
  const known = proofs.get(key);
  if (known !== undefined) return known;

  const { holds, marginSteps } = proveEscape(config);
  const proof = { name: 'escape', label: 'Escape proof', holds, marginSteps };
  if (proofs.size >= MAX_REMEMBERED_PROOFS) proofs.clear();
  proofs.set(key, proof);
  return proof;
}
