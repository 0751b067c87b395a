// Where the shutters lie, before any has a trace. It alone decides which can block which.
import { randomIndex, type Random } from '../../../../sim/core/random.ts';
import type { Rectangle, ShutterData } from '../../../../sim/layerline/board.ts';
import { cellsOf, faceUp, geometryOf } from '../../../../sim/layerline/puzzle.ts';
import { relayDetour, type Brief } from './briefs.ts';

export type Hinged = Pick<ShutterData, 'footprint' | 'hinge'>;

/** Along the hinge, and away from it. */
const SHAPES = [
  [2, 1],
  [2, 1],
  [2, 1],
  [2, 1],
  [2, 1],
  [3, 1],
  [2, 2],
] as const;
/** Of the board: the rest is for the backplane. */
const MAX_SWEPT_SHARE = 0.66;
const MAX_STACK = 3;
const CLIMB_STEPS = 400;

export interface Layout {
  readonly shutters: readonly Hinged[];
  readonly start: number;
  /** By faces: the fewest flips from the start, were no hinge locked. */
  readonly depths: ReadonlyMap<number, number>;
}

export const pick = <T>(random: Random, choices: readonly T[]): T => choices[randomIndex(random, choices.length)];

const meet = ([x, y, width, height]: Rectangle, other: Rectangle): boolean =>
  x < other[0] + other[2] && other[0] < x + width && y < other[1] + other[3] && other[1] < y + height;

/** Adds one shutter after another, then moves them about until some state is as deep as the brief wants. */
export function drawLayout(brief: Brief, random: Random): Layout | undefined {
  const shutters: Hinged[] = [];
  for (let tries = 0; shutters.length < brief.shutters && tries < CLIMB_STEPS; tries++) {
    const shutter = drawShutter(brief, random);
    if (fits(brief, [...shutters, shutter])) shutters.push(shutter);
  }
  if (shutters.length < brief.shutters) return undefined;
  const wanted = brief.moves - relayDetour(brief);
  let layout = explore(shutters, randomIndex(random, 1 << shutters.length));
  const depthOf = ({ depths }: Layout): number => Math.max(...depths.values());
  for (let step = 0; step < CLIMB_STEPS && depthOf(layout) < wanted; step++) {
    const at = randomIndex(random, shutters.length);
    const moved = layout.shutters.with(at, drawShutter(brief, random));
    const next = fits(brief, moved)
      ? explore(moved, layout.start ^ (randomIndex(random, 2) << randomIndex(random, moved.length)))
      : layout;
    if (depthOf(next) >= depthOf(layout)) layout = next;
  }
  return depthOf(layout) >= wanted ? layout : undefined;
}

function drawShutter({ size: [columns, rows] }: Brief, random: Random): Hinged {
  const [along, away] = pick(random, SHAPES);
  const hinge = pick(random, ['n', 'e', 's', 'w'] as const);
  const isLevel = hinge === 'n' || hinge === 's';
  const [width, height] = isLevel ? [along, away] : [away, along];
  const x = randomIndex(random, columns - (isLevel ? 1 : 2) * width + 1) + (hinge === 'w' ? width : 0);
  const y = randomIndex(random, rows - (isLevel ? 2 : 1) * height + 1) + (hinge === 'n' ? height : 0);
  return { footprint: [x, y, width, height], hinge };
}

/** No shutter is stuck for good or can be hidden whole by one other, no stack is deep, and the backplane has room. */
function fits({ size: [columns, rows], overlaps }: Brief, shutters: readonly Hinged[]): boolean {
  const shapes = shutters.map(geometryOf);
  const stacks = new Array<number>(columns * rows).fill(0);
  for (const footprint of shapes.flatMap(({ footprints }) => footprints)) {
    for (const cell of cellsOf(footprint, columns)) stacks[cell]++;
  }
  if (
    Math.max(...stacks) > (overlaps ? MAX_STACK : 1) ||
    stacks.filter(Boolean).length > MAX_SWEPT_SHARE * stacks.length
  )
    return false;
  const hides = ([x, y, width, height]: Rectangle, lower: Rectangle): boolean =>
    x <= lower[0] && y <= lower[1] && x + width >= lower[0] + lower[2] && y + height >= lower[1] + lower[3];
  return shapes.every((lower, at) =>
    shapes.slice(at + 1).every(({ footprints, tab }) => {
      const clashes = footprints.filter((footprint) => lower.footprints.some((other) => meet(footprint, other)));
      const hidesWhole = footprints.some((footprint) => lower.footprints.some((other) => hides(footprint, other)));
      return clashes.length < 2 && !hidesWhole && (tab[0] !== lower.tab[0] || tab[1] !== lower.tab[1]);
    }),
  );
}

function explore(shutters: readonly Hinged[], start: number): Layout {
  const footprints = shutters.map((shutter) => geometryOf(shutter).footprints);
  const blockers = footprints.map((own, lower) =>
    footprints.flatMap((others, upper) =>
      others.flatMap((other, face) => (upper > lower && own.some((one) => meet(one, other)) ? [{ upper, face }] : [])),
    ),
  );
  const depths = new Map([[start, 0]]);
  for (const [faces, depth] of depths) {
    blockers.forEach((all, shutter) => {
      const next = faces ^ (1 << shutter);
      if (!depths.has(next) && all.every(({ upper, face }) => faceUp(faces, upper) !== face))
        depths.set(next, depth + 1);
    });
  }
  return { shutters, start, depths };
}
