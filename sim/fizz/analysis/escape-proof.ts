// Whether a player can always outrun their own can. docs/escape.md says what is proved, and what is left out.
import { Direction, TILE_COUNT, neighbour, pointOf, type Point } from '../grid.ts';
import { DrillGround, SPEED_STATES, type EscapeSetting, type SpeedState } from './drill-ground.ts';
import { escapeFormula, type EscapeFormula } from './escape-formula.ts';
import { blastOf, quickestFlight, type Blast, type Condition } from './flight.ts';

/** The margin of a player who would be this many steps late or more, or who can never get out. */
export const NO_WAY_OUT = -100;

/** In a longer flight, an effect is tried only at its longest and its shortest. */
const MAX_RUN_OUT_STEPS = 60;

/** One drop, and how the quickest flight from it fares. */
export interface EscapeCase extends Condition {
  readonly tile: Point;
  readonly range: number;
  /** From the drop to the first step on a safe tile. Null with `NO_WAY_OUT`. */
  readonly steps: number | null;
  /** The fuse less `steps`. At 0 the player gets out in the very step of the burst, and lives. */
  readonly marginSteps: number;
}

export interface EscapeProof {
  readonly holds: boolean;
  /** The worst case's. Always finite. */
  readonly marginSteps: number;
  /** Null only for a grid with no floor. */
  readonly worst: EscapeCase | null;
  /** Each tile's worst case, in reading order. Null for a solid. */
  readonly tiles: readonly (EscapeCase | null)[];
  /** The worst tile for each range and, within it, each speed state. */
  readonly cases: readonly EscapeCase[];
  /** False if a flight was too slow to try every way, or every moment at which an effect could run out. */
  readonly isExact: boolean;
  readonly formula: EscapeFormula;
}

/** Takes a `FizzConfig`, of which only the grid and the knobs count. */
export function proveEscape(setting: EscapeSetting): EscapeProof {
  const prover = new Prover(setting);
  const byTile = Array.from({ length: TILE_COUNT }, (_, tile) => prover.casesAt(tile));
  const floors = byTile.filter((cases) => cases.length > 0);
  const cases = floors.length === 0 ? [] : floors[0].map((_, kind) => worstOf(floors.map((all) => all[kind])));
  const worst = cases.length === 0 ? null : worstOf(cases);
  const marginSteps = worst?.marginSteps ?? setting.knobs.fuseSteps;
  return {
    holds: marginSteps >= 0,
    marginSteps,
    worst,
    tiles: byTile.map((all) => (all.length === 0 ? null : worstOf(all))),
    cases,
    isExact: prover.isExact,
    formula: escapeFormula(setting.knobs),
  };
}

/** Of equals the first, which is the one that takes the least bad luck. */
export function worstOf<Case extends { readonly marginSteps: number }>(cases: readonly Case[]): Case {
  return cases.reduce((worst, next) => (next.marginSteps < worst.marginSteps ? next : worst));
}

class Prover {
  private readonly ground: DrillGround;
  private readonly byShape = new Map<string, readonly EscapeCase[]>();
  private hasMetCrawl = false;
  private hasSkippedRunOuts = false;

  constructor(private readonly setting: EscapeSetting) {
    this.ground = new DrillGround(setting);
  }

  get isExact(): boolean {
    return !this.hasMetCrawl && !this.hasSkippedRunOuts;
  }

  /** One for each range and speed state. */
  casesAt(tile: number): EscapeCase[] {
    if (this.ground.isWall(tile)) return [];
    const shape = shapeAround(this.ground, tile);
    const cases = this.byShape.get(shape) ?? this.searchAt(tile);
    this.byShape.set(shape, cases);
    return cases.map((one) => ({ ...one, tile: pointOf(tile) }));
  }

  private searchAt(tile: number): EscapeCase[] {
    const { startRange, shakerCap, fuseSteps } = this.setting.knobs;
    const known = new Map<string, { steps: number; refuge: number } | null>();
    const stepsFrom = (blast: Blast, condition: Condition): number | null => {
      const key = `${condition.speedState} ${condition.effectSteps}`;
      let found = known.get(key);
      // More range only adds foam, so the last range's answer stands while its refuge is still dry.
      if (found === undefined || (found !== null && blast.foam[found.refuge] === 1)) {
        const { flight, isExact } = quickestFlight(this.ground, blast, condition, fuseSteps - NO_WAY_OUT - 1);
        this.hasMetCrawl ||= !isExact;
        found = flight === undefined ? null : { steps: flight.steps, refuge: flight.stance.tile };
        known.set(key, found);
      }
      return found?.steps ?? null;
    };

    return Array.from({ length: shakerCap + 1 }, (_, shakers) => startRange + shakers).flatMap((range) => {
      const blast = blastOf(this.ground, tile, range);
      const attempt = (speedState: SpeedState, effectSteps: number): EscapeCase => {
        const steps = stepsFrom(blast, { speedState, effectSteps });
        const marginSteps = steps === null ? NO_WAY_OUT : fuseSteps - steps;
        return { tile: pointOf(tile), range, speedState, effectSteps, steps, marginSteps };
      };
      const normal = attempt('normal', 0);
      return SPEED_STATES.map((state) => (state === 'normal' ? normal : this.worstUnder(state, normal, attempt)));
    });
  }

  /** A change of pace can carry a runner past an exit, so an effect may be worst when it runs out on the way. */
  private worstUnder(
    speedState: 'wax' | 'coffee',
    normal: EscapeCase,
    attempt: (speedState: SpeedState, effectSteps: number) => EscapeCase,
  ): EscapeCase {
    const duration = this.setting.knobs[`${speedState}Steps`];
    const full = attempt(speedState, duration);
    if (full.steps === null) return full;
    // An effect that outlasts the flight is the same as a full one.
    const runOuts = Math.max(0, Math.min(duration, full.steps) - 1);
    if (runOuts > 0 && (this.hasMetCrawl || Math.max(full.steps, normal.steps ?? 0) > MAX_RUN_OUT_STEPS)) {
      this.hasSkippedRunOuts = true;
      return worstOf([full, attempt(speedState, 1)]);
    }
    return worstOf([full, ...Array.from({ length: runOuts }, (_, shorter) => attempt(speedState, runOuts - shorter))]);
  }
}

const CLOCKWISE = [Direction.Up, Direction.Right, Direction.Down, Direction.Left];

/**
 * The four lanes from a tile with the walls along them, which is all that a flight touches. The rules favour no
 * direction, so it is the same for a turned or mirrored copy.
 */
function shapeAround(ground: DrillGround, tile: number): string {
  const laneOf = (turn: number, hand: number): string => {
    const [ahead, side] = [CLOCKWISE[turn & 3], CLOCKWISE[(turn + hand) & 3]];
    let lane = '';
    for (let at = neighbour(tile, ahead); !ground.isWall(at); at = neighbour(at, ahead)) {
      lane += 2 * Number(ground.isWall(neighbour(at, side))) + Number(ground.isWall(neighbour(at, side ^ 1)));
    }
    return lane;
  };
  const readings = [1, -1].flatMap((hand) => {
    const lanes = CLOCKWISE.map((_, turn) => laneOf(hand * turn, hand));
    return lanes.map((_, first) => [...lanes.slice(first), ...lanes.slice(0, first)].join());
  });
  return readings.sort()[0];
}
