import { Button, type FizzAction } from '../actions.ts';
import type { FizzConfig } from '../config.ts';
import { TILE_COUNT } from '../grid.ts';
import { MAX_ROUND_STEPS } from '../kinds.ts';
import type { Chugger } from '../layout.ts';
import { BLOCK_GLYPHS, FLOOR_GLYPH, SPAWN_GLYPH } from '../maps/map.ts';
import { Rules } from '../rules.ts';
import { addCan } from '../stages/drop.ts';
import { FizzState } from '../state.ts';
import { step } from '../step.ts';

/** All that an escape depends on. A draft that could not be played has these too. */
export type EscapeSetting = Pick<FizzConfig, 'map' | 'knobs'>;

/** Under these, nothing but the can harms the player, and the round outlasts every fuse. */
export const CALM_KNOBS = { 'hazard.activeSteps': 0, suddenDeathSteps: 0, roundSteps: MAX_ROUND_STEPS } as const;

export const SPEED_STATES = ['normal', 'wax', 'coffee'] as const;
export type SpeedState = (typeof SPEED_STATES)[number];

/** Where a runner is. With the speed, it decides all that their next move does. */
export interface Stance {
  readonly tile: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** 1 while their own can does not block them yet. */
  readonly walkers: number;
}

export function clearedGrid(grid: readonly string[]): string[] {
  const cleared = new RegExp(`[${BLOCK_GLYPHS}${SPAWN_GLYPH}]`, 'g');
  return grid.map((row) => row.replace(cleared, FLOOR_GLYPH));
}

/** A map with its blocks cleared, one player and their can. Every answer comes from playing the real `step`. */
export class DrillGround {
  readonly rules: Rules;
  private readonly state: FizzState;
  private readonly runner: Chugger;
  private readonly inputs: FizzAction[] = [Button.Wait];

  constructor({ map, knobs }: EscapeSetting) {
    this.rules = new Rules({
      seats: 1,
      rounds: 1,
      maxSteps: null,
      map: { ...map, grid: clearedGrid(map.grid) },
      knobs: { ...knobs, ...CALM_KNOBS },
    });
    this.state = new FizzState(this.rules, 1);
    this.runner = this.state.board.chuggers[0];
    this.state.board.clearRound(this.rules.startTerrain);
  }

  isWall(tile: number): boolean {
    return this.state.board.isWall(tile);
  }

  /** Units a step. */
  speedOf(speedState: SpeedState): number {
    const { walkSpeed, waxSpeed, coffeeSpeed } = this.rules;
    return speedState === 'normal' ? walkSpeed : speedState === 'wax' ? waxSpeed : coffeeSpeed;
  }

  /** 1 for each tile that a can there covers. */
  foamOf(tile: number, range: number): Uint8Array {
    this.layCan(tile, 1, range);
    this.inputs[0] = Button.Wait;
    step(this.state, this.inputs);
    const foam = new Uint8Array(TILE_COUNT + 1);
    for (let at = 0; at < TILE_COUNT; at++) if (this.state.board.foamUntil(at) > 0) foam[at] = 1;
    return foam;
  }

  /** Puts a can that never bursts under the player, at the centre of `tile`. */
  dropAt(tile: number): Stance {
    this.layCan(tile, MAX_ROUND_STEPS, 0);
    return { tile, offsetX: 0, offsetY: 0, walkers: 1 };
  }

  /** One step from `stance`, around the can that `dropAt` left. */
  move(stance: Stance, speedState: SpeedState, action: FizzAction): Stance {
    const { state, runner } = this;
    const [can] = state.board.cans;
    state.board.step = state.agenda.effects = state.agenda.walkOffs = 0;
    runner.tile = stance.tile;
    runner.offsetX = stance.offsetX;
    runner.offsetY = stance.offsetY;
    runner.wax = speedState === 'wax' ? 1 : 0;
    runner.coffee = speedState === 'coffee' ? 1 : 0;
    can.walkers = stance.walkers;
    this.inputs[0] = action;
    step(state, this.inputs);
    return { tile: runner.tile, offsetX: runner.offsetX, offsetY: runner.offsetY, walkers: can.walkers };
  }

  private layCan(tile: number, burstStep: number, range: number): void {
    const { board, agenda } = this.state;
    board.clearRound(this.rules.startTerrain);
    addCan(board, tile, burstStep, range, 1);
    agenda.bursts = 0;
    // Off the field, where foam cannot end the round.
    this.runner.tile = TILE_COUNT;
  }
}
