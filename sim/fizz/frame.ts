import { eventsOf } from './event-text.ts';
import type { CanDetail, FizzDetail, FizzFrame, PickupName, PlayerFrame, Position } from './frame-types.ts';
import {
  DELTA_X,
  DELTA_Y,
  DIRECTION_NAMES,
  HEIGHT,
  NO_DIRECTION,
  TILE_COUNT,
  TILE_UNITS,
  WIDTH,
  pointOf,
} from './grid.ts';
import { Ending, NOBODY, PICKUP_NAMES, Pickup, Terrain, seatsIn } from './kinds.ts';
import type { Board, Can, Chugger } from './layout.ts';
import type { Rules } from './rules.ts';
import { matchStep, roundsWon } from './stages/rounds.ts';
import type { FizzView } from './state.ts';

const TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);

/** In the order of `Terrain`. */
const TERRAIN_GLYPHS = '..##1';

export function frame(view: FizzView): FizzFrame {
  const { board, rules } = view;
  return {
    step: matchStep(board),
    round: board.round + 1,
    roundStep: board.step,
    wins: board.chuggers.map(({ seat }) => roundsWon(board, seat)),
    ...positionOf(board),
    detail: detailOf(board, rules),
    events: eventsOf(view),
  };
}

export function positionOf(board: Board): Position {
  const glyphs = TILES.map((tile) => TERRAIN_GLYPHS[board.terrainAt(tile)]).join('');
  const winner = board.winnerOf(board.round);
  return {
    grid: Array.from({ length: HEIGHT }, (_, y) => glyphs.slice(y * WIDTH, (y + 1) * WIDTH)),
    players: board.chuggers.map(playerFrame),
    cans: TILES.filter((tile) => board.hasCan(tile)).map(pointOf),
    foam: TILES.filter((tile) => board.foamUntil(tile) > board.step).map(pointOf),
    pickups: TILES.filter((tile) => board.pickupAt(tile) !== Pickup.None).map(
      (tile) => [...pointOf(tile), PICKUP_NAMES[board.pickupAt(tile)] as PickupName] as const,
    ),
    result: board.endingOf(board.round) === Ending.None ? null : winner === NOBODY ? 'draw' : winner,
  };
}

function playerFrame({ x, y, alive, shakers, extraCans, iceCubes, wax, coffee, glue }: Chugger): PlayerFrame {
  return { x: x / TILE_UNITS, y: y / TILE_UNITS, alive, shakers, extraCans, iceCubes, wax, coffee, glue };
}

function detailOf(board: Board, rules: Rules): FizzDetail {
  const { step } = board;
  const withTerrain = (...terrains: number[]): number[] =>
    TILES.filter((tile) => terrains.includes(board.terrainAt(tile)));
  return {
    players: board.chuggers.map((chugger) => ({
      at: pointOf(chugger.tile),
      facing: DIRECTION_NAMES[chugger.facing],
      cansFree: Math.max(0, rules.cansFreeOf(chugger)),
    })),
    cans: board.cans.slice(0, board.canCount).map((can) => canDetail(board, can)),
    foam: TILES.filter((tile) => step > 0 && board.foamUntil(tile) >= step).map((tile) => ({
      at: pointOf(tile),
      stepsLeft: board.foamUntil(tile) - step,
      owners: seatsIn(board.foamOwners(tile)),
    })),
    hazards: { tiles: withTerrain(Terrain.Hazard).map(pointOf), phase: hazardPhase(rules, step) },
    closed: withTerrain(Terrain.Closed).map(pointOf),
    closing: withTerrain(Terrain.Floor, Terrain.Hazard, Terrain.Block)
      .filter((tile) => rules.closingSteps[tile] <= Math.min(step + rules.knobs.ringSteps, rules.knobs.roundSteps))
      .map((tile) => ({ at: pointOf(tile), closesIn: rules.closingSteps[tile] - step })),
  };
}

function canDetail(board: Board, can: Can): CanDetail {
  const at = pointOf(can.tile);
  const isSliding = can.direction !== NO_DIRECTION;
  const along = (tiles: number, delta: Int8Array): number =>
    isSliding ? (tiles * TILE_UNITS + delta[can.direction] * can.offset) / TILE_UNITS : tiles;
  return {
    id: can.id,
    at,
    x: along(at[0], DELTA_X),
    y: along(at[1], DELTA_Y),
    burstsIn: board.terrainAt(can.tile) === Terrain.Closed ? 1 : can.burstStep - board.step,
    range: can.range,
    owners: seatsIn(can.owners),
    sliding: isSliding ? DIRECTION_NAMES[can.direction] : null,
  };
}

function hazardPhase(rules: Rules, step: number): FizzDetail['hazards']['phase'] {
  if (rules.isHazardActive(step)) return 'active';
  const stepsToGo = rules.nextHazardStep(step) - step;
  return rules.knobs['hazard.activeSteps'] > 0 && stepsToGo <= rules.knobs['hazard.warningSteps'] ? 'warning' : 'quiet';
}
