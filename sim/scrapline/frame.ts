import { Ground, type Arena } from './arena.ts';
import { CHASSIS_NAMES, STANDARD_DESIGNS } from './designs.ts';
import { eventsOf } from './events.ts';
import type { GhostFrame, RigFrame, ScraplineFrame, SourceFrame } from './frame-types.ts';
import { DIRECTION_LETTERS, distanceToSquare, SIZE, xOf, yOf } from './grid.ts';
import type { Board, Rig, ScraplineView } from './state.ts';

/** By `Ground`, but for an HQ, which shows its seat. */
const GLYPHS = '.#o';

const terrains = new WeakMap<Arena, readonly string[]>();

export function frame(view: ScraplineView): ScraplineFrame {
  const { board, seat, remarks } = view;
  const { arena, rules, ending, winner } = board;
  const rigs = board.sides.flatMap((side) => side.rigs);
  const fromOwnCorner = <T>(list: T[]): T[] => (seat === 1 ? list.reverse() : list);
  const source = (tile: number): SourceFrame => ({ x: xOf(tile), y: yOf(tile), energy: board.energy[tile] });
  return {
    step: board.tick,
    seat,
    ticksLeft: Math.max(0, rules.knobs.ticks - board.tick),
    terrain: terrainOf(arena),
    costs: Object.fromEntries(STANDARD_DESIGNS.map(({ name, index }) => [name, rules.blueprints[index].cost])),
    sides: board.sides.map(({ bank, collected, silentTicks }, owner) => {
      const odds = remarks[owner]?.odds ?? null;
      const hq = arena.hqs[owner];
      return {
        hq: { x: xOf(hq), y: yOf(hq), hp: board.hqHitPoints(owner), maxHp: rules.knobs.hqHitPoints },
        bank,
        collected,
        silentTicks,
        intent: remarks[owner]?.intent ?? null,
        odds: odds === null ? null : odds / 100,
      };
    }),
    rigs: rigs.filter(({ ghostTicks }) => ghostTicks === 0).map((rig) => rigFrame(board, rig)),
    ghosts: rigs
      .filter(({ ghostTicks }) => ghostTicks > 0)
      .map((rig) => ({ ...identity(rig), readyIn: rig.ghostTicks, buildTicks: rig.blueprint.buildTicks })),
    nodes: fromOwnCorner(arena.nodes.map(({ tile, full }) => ({ ...source(tile), full }))),
    scrap: fromOwnCorner(board.sources.filter((tile) => arena.ground[tile] === Ground.Open).map(source)),
    result: ending === null ? null : { winner, ending },
    events: eventsOf(view),
  };
}

function identity({ seat, id, tile, blueprint, paid }: Rig): Omit<GhostFrame, 'readyIn' | 'buildTicks'> {
  const { name, chassis, modules } = blueprint.design;
  const [x, y] = [xOf(tile), yOf(tile)];
  return { seat, id, x, y, design: name, chassis: CHASSIS_NAMES[chassis], modules: [...modules], cost: paid };
}

function rigFrame({ tick }: Board, rig: Rig): RigFrame {
  const { blueprint } = rig;
  return Object.assign(identity(rig), {
    hp: rig.hitPoints,
    maxHp: blueprint.hitPoints,
    cargo: rig.cargo,
    hold: blueprint.hold,
    range: blueprint.reach,
    steps: rig.strides,
    facing: DIRECTION_LETTERS[rig.facing],
    repairableIn: Math.max(0, rig.repairableFrom - tick - 1),
  });
}

export function terrainOf(arena: Arena): readonly string[] {
  let rows = terrains.get(arena);
  if (rows === undefined) {
    const glyphs = Array.from(
      arena.ground,
      (kind, tile) => GLYPHS[kind] ?? String(Number(distanceToSquare(tile, arena.hqs[1]) === 0)),
    ).join('');
    rows = Object.freeze(Array.from({ length: SIZE }, (_, y) => glyphs.slice(y * SIZE, (y + 1) * SIZE)));
    terrains.set(arena, rows);
  }
  return rows;
}
