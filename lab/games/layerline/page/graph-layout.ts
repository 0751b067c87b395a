import { group, linkHorizontal, max, mean, scaleLinear, sort } from 'd3';
import type { Puzzle } from '../../../../sim/layerline/puzzle.ts';
import { graphOf, solve, type StateNode } from '../../../../sim/layerline/solver.ts';

const PADDING = 18;
const ROW_HEIGHT = 22;

export interface GraphLayout {
  readonly nodes: readonly {
    readonly state: StateNode;
    readonly x: number;
    readonly y: number;
    readonly isOnPath: boolean;
  }[];
  /** SVG path data: for all the flips, and for those of the shortest solution. */
  readonly edges: string;
  readonly path: string;
  /** The middle of each of those, with its shutter. */
  readonly steps: readonly { readonly shutter: number; readonly x: number; readonly y: number }[];
  readonly height: number;
}

/** The faces before and after each flip of a shortest solution. */
function routeOf(puzzle: Puzzle): number[] {
  const route = [puzzle.start];
  for (const shutter of solve(puzzle) ?? []) route.push(route[route.length - 1] ^ (1 << shutter));
  return route;
}

/** A column for each distance from the start, in which a state lies near those that lead to it. */
export function layOutGraph(puzzle: Puzzle, width: number): GraphLayout {
  const graph = graphOf(puzzle);
  const columns = [...group(graph.values(), ({ depth }) => depth).values()];
  const tallest = max(columns, ({ length }) => length) ?? 1;
  const height = Math.min(480, Math.max(240, tallest * ROW_HEIGHT + 2 * PADDING));
  const gap = Math.min(2.5 * ROW_HEIGHT, (height - 2 * PADDING) / tallest);
  const x = scaleLinear([0, columns.length - 1], [PADDING, width - PADDING]);
  const places = new Map<number, [number, number]>();
  const placeOf = (faces: number): [number, number] => places.get(faces) ?? [0, 0];
  columns.forEach((column, depth) => {
    const pull = ({ position }: StateNode): number | undefined =>
      mean(puzzle.shutters, (_, shutter) => places.get(position.faces ^ (1 << shutter))?.[1]);
    sort(column, pull).forEach(({ position }, row) =>
      places.set(position.faces, [x(depth), height / 2 + gap * (row - (column.length - 1) / 2)]),
    );
  });

  const curve = linkHorizontal();
  const link = (from: number, to: number): string => curve({ source: placeOf(from), target: placeOf(to) }) ?? '';
  const edges = [...graph].flatMap(([faces, { flips }]) =>
    flips.flatMap((shutter) => {
      const next = faces ^ (1 << shutter);
      return next < faces && graph.get(next)?.flips.includes(shutter) ? [] : link(faces, next);
    }),
  );
  const route = routeOf(puzzle);
  const steps = (solve(puzzle) ?? []).map((shutter, at) => {
    const [from, to] = [placeOf(route[at]), placeOf(route[at + 1])];
    return { shutter, x: (from[0] + to[0]) / 2, y: (from[1] + to[1]) / 2 };
  });
  return {
    nodes: [...graph].map(([faces, state]) => ({
      state,
      x: placeOf(faces)[0],
      y: placeOf(faces)[1],
      isOnPath: route.includes(faces),
    })),
    edges: edges.join(''),
    path: steps.map((_, at) => link(route[at], route[at + 1])).join(''),
    steps,
    height,
  };
}
