// A rig is drawn around (0, 0), in tiles, facing right. Its chassis is its outline: a dart, a hexagon or a slab.
import type { ChassisName, ModuleName } from '../../../sim/scrapline/designs.ts';
import type { Pen } from '../core/pen.ts';
import { paintCube } from './ground.ts';
import { MEND, OUTLINE, STEEL, WHITE, type Team } from './palette.ts';

const HULLS: Readonly<Record<ChassisName, string>> = {
  light: 'M.42 0L-.32 .32L-.19 0L-.32-.32Z',
  medium: 'M.42 0L.22 .35H-.2L-.4 0L-.2-.35H.22Z',
  heavy: 'M.46-.34V.34L.34 .46H-.38L-.46 .38V-.38L-.38-.46H.34Z',
};
/** Where each slot lies across the hull, and where its module starts along it. */
const SLOTS: Readonly<Record<ChassisName, { readonly across: readonly number[]; readonly from: number }>> = {
  light: { across: [0], from: 0.02 },
  medium: { across: [-0.13, 0.13], from: 0.04 },
  heavy: { across: [-0.21, 0, 0.21], from: 0.08 },
};
const EDGE = { colour: OUTLINE, width: 0.06 };
const ENERGY_PER_CUBE = 15;
const CUBE_SIDE = 0.25;
/** A pile, from its bottom row up. */
const CUBE_PLACES = [
  [-0.5, 0],
  [0.5, 0],
  [0, -0.9],
  [-1, -0.9],
  [1, -0.9],
  [0, -1.8],
] as const;

export interface RigLook {
  readonly chassis: ChassisName;
  readonly modules: readonly ModuleName[];
}

/** `health` is the share of its hit points that it has: its colour drains from the back. */
export function paintRig(pen: Pen, { chassis, modules }: RigLook, team: Team, health = 1): void {
  const hull = HULLS[chassis];
  pen.path(hull, team.dark, { colour: OUTLINE, width: 0.14 });
  pen.inside(hull, () => {
    pen.rect(0.46 - 0.92 * health, -0.5, 1, 1, team.colour);
    if (chassis === 'heavy') for (const y of [-0.46, 0.33]) pen.rect(-0.5, y, 1, 0.13, `${OUTLINE}66`);
  });
  pen.path(hull, null, { colour: team.light, width: 0.04 });
  const { across, from } = SLOTS[chassis];
  modules.forEach((module, slot) => {
    const y = modules.length === 1 ? 0 : across[modules.length === 2 && chassis === 'heavy' ? 2 * slot : slot];
    pen.at(from, y, () => paintModule(pen, module));
  });
}

function paintModule(pen: Pen, module: ModuleName): void {
  if (module === 'drill') {
    pen.polygon([0.16, -0.11, 0.5, 0, 0.16, 0.11], STEEL, { ...EDGE, width: 0.04 });
    pen.line([0.26, -0.07, 0.3, 0.05], OUTLINE, 0.03);
  } else if (module === 'repair') {
    for (const [colour, width] of [[OUTLINE, 0.13] as const, [MEND, 0.075] as const]) {
      pen.line([-0.12, 0, 0.06, 0], colour, width);
      pen.line([-0.03, -0.09, -0.03, 0.09], colour, width);
    }
  } else if (module === 'lance') {
    pen.line([-0.14, 0, 0.5, 0], OUTLINE, 0.12);
    pen.line([-0.14, 0, 0.5, 0], WHITE, 0.055);
  } else {
    pen.line([0, 0, 0.24, 0], OUTLINE, 0.12);
    pen.disc(-0.02, 0, 0.095, OUTLINE);
  }
}

/** It does not turn with the rig. */
export function paintCargo(pen: Pen, cargo: number): void {
  const cubes = CUBE_PLACES.slice(0, Math.ceil(cargo / ENERGY_PER_CUBE));
  for (const [x, y] of cubes) paintCube(pen, cubes.length === 1 ? 0 : x * CUBE_SIDE, y * CUBE_SIDE, CUBE_SIDE);
}

/** A dashed hull that fills as it is built. */
export function paintGhost(pen: Pen, { chassis }: RigLook, team: Team, built: number): void {
  const hull = HULLS[chassis];
  pen.inside(hull, () => pen.rect(-0.46, -0.5, 0.92 * built, 1, `${team.colour}70`));
  pen.surface.setLineDash([0.1, 0.11]);
  pen.path(hull, null, { colour: team.light, width: 0.055 });
  pen.surface.setLineDash([]);
}
