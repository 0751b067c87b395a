// Turns a failed proof into a match that anyone can watch.
import { hashState } from '../../core/hash.ts';
import type { KnobChange, Replay } from '../../core/replay/format.ts';
import { Recorder } from '../../core/replay/record.ts';
import { reconfigure, withKnobs } from '../../core/replay/script.ts';
import { Button } from '../actions.ts';
import type { FizzConfig } from '../config.ts';
import { fizz } from '../game.ts';
import { STEPS_PER_SECOND, TILE_UNITS, pointOf, tileAt, tilesApart } from '../grid.ts';
import { KNOBS } from '../knobs.ts';
import { TILES } from '../maps/layout.ts';
import { SPAWN_GLYPH, gridOf } from '../maps/map.ts';
import type { FizzState } from '../state.ts';
import { CALM_KNOBS, DrillGround, clearedGrid, type EscapeSetting, type SpeedState } from './drill-ground.ts';
import { worstOf, type EscapeCase, type EscapeProof } from './escape-proof.ts';
import { describeCase } from './escape-wording.ts';
import { actionsOf, blastOf, quickestFlight, type Blast } from './flight.ts';

const SEED = 'escape';
/** Far enough to find where a hopelessly slow runner should head. */
const MAX_ATTEMPT_STEPS = 5000;

const limitOf = (name: string): number => KNOBS.find((knob) => knob.name === name)?.max ?? 0;

/**
 * The best attempt in the worst case, dying. A match starts with no effect and no Shakers, so its knobs stand in for
 * them. Undefined if the proof holds, or fails only at a speed that is beyond the knob.
 */
export function losingReplay(setting: EscapeSetting, proof: EscapeProof): Replay | undefined {
  const ground = new DrillGround(setting);
  const speedUnder = (state: SpeedState): number => (ground.speedOf(state) * STEPS_PER_SECOND) / TILE_UNITS;
  const losses = proof.cases.filter((one) => one.marginSteps < 0 && speedUnder(one.speedState) <= limitOf('speed'));
  if (losses.length === 0) return undefined;

  const loss = worstOf(losses);
  const blast = blastOf(ground, tileAt(...loss.tile), loss.range);
  const { flight } = quickestFlight(ground, blast, loss, MAX_ATTEMPT_STEPS);
  const actions = [Button.Drop, ...(flight === undefined ? [] : actionsOf(flight))];
  const bystander = bystanderTile(ground, blast);
  const seat = blast.tile < bystander ? 0 : 1;
  const config = stagedConfig(setting, loss, [blast.tile, bystander], speedUnder(loss.speedState));
  const runsOut = loss.speedState !== 'normal' && loss.effectSteps < setting.knobs.fuseSteps;
  const change = runsOut ? { step: loss.effectSteps + 1, knobs: { speed: speedUnder('normal') } } : undefined;

  const replay = record(config, seat, actions, change);
  const goal = flight && { goal: pointOf(flight.stance.tile) };
  return { ...replay, notes: [{ step: 1, seat, text: `The best attempt: ${describeCase(loss)}.`, ...goal }] };
}

/** A match needs two. The other stands as far off as they can or, with nowhere dry, inside the corner of the border. */
function bystanderTile(ground: DrillGround, { tile, foam }: Blast): number {
  const dry = TILES.filter((other) => foam[other] === 0);
  const open = dry.filter((other) => !ground.isWall(other));
  return (open.length > 0 ? open : dry).reduce((best, other) =>
    tilesApart(other, tile) > tilesApart(best, tile) ? other : best,
  );
}

function stagedConfig({ map, knobs }: EscapeSetting, loss: EscapeCase, spawns: number[], speed: number): FizzConfig {
  const glyphs = [...clearedGrid(map.grid).join('')].map((glyph, at) => (spawns.includes(at) ? SPAWN_GLYPH : glyph));
  // The knob's limit already reaches across the field.
  const startRange = Math.min(loss.range, limitOf('startRange'));
  const roundSteps = Math.max(knobs.roundSteps, knobs.fuseSteps + 2);
  return fizz.parseConfig({
    seats: 2,
    rounds: 1,
    map: { ...map, grid: gridOf(glyphs) },
    knobs: { ...knobs, ...CALM_KNOBS, roundSteps, speed, startRange, startCans: 1 },
  });
}

function record(config: FizzConfig, seat: number, actions: readonly number[], change?: KnobChange): Replay {
  const bySeat = <T>(runner: T, bystander: T): T[] => (seat === 0 ? [runner, bystander] : [bystander, runner]);
  const recorder = new Recorder(fizz, config, SEED, bySeat('runner', 'bystander'));
  let state = fizz.start(config, SEED);
  recorder.onStart(state);
  for (let played = 0; fizz.outcome(state) === undefined; played++) {
    if (played === change?.step) state = reconfigure(fizz, state, withKnobs(fizz, config, change.knobs)) as FizzState;
    const inputs = bySeat(actions[played] ?? Button.Wait, Button.Wait);
    fizz.step(state, inputs);
    recorder.onStep(state, inputs);
  }
  const ending = { hash: hashState(fizz, state), outcome: fizz.outcome(state), faults: [] };
  return recorder.toReplay(ending, change && [change]);
}
