import { createRandom, randomIndex, type Random } from '../../core/random.ts';
import { add, rotate, turnAbout, UP, vector, type Rotation, type Vector } from '../vectors.ts';
import { stackPieces, type Archetype, type Coat, type Piece, type Shape } from './archetypes.ts';

export interface Block {
  readonly shape: Shape;
  readonly size: Vector;
  readonly coat: Coat;
  readonly kilograms: number;
  readonly home: Vector;
  readonly turn: Rotation;
  readonly structure: number;
  /** The earlier block that it is joined to. -1 for a structure's root. */
  readonly parent: number;
  /** Of the face that the two share: its centre, and half its narrower side. */
  readonly anchor: Vector;
  readonly lever: number;
}

export interface Structure {
  readonly archetype: Archetype;
  /** With its article, as in "a gate". */
  readonly name: string;
  readonly isLandmark: boolean;
  readonly street: number;
  readonly at: Vector;
  readonly height: number;
  /** From 1 to 3, by height. */
  readonly tier: number;
  /** Its blocks are those from `first` up to but not including `end`. */
  readonly first: number;
  readonly end: number;
}

export interface City {
  /** All that is needed to lay it out again. */
  readonly number: number;
  readonly structures: readonly Structure[];
  readonly blocks: readonly Block[];
}

/** Every city has the same stock, so that scores compare. The tallest of a kind with a landmark's name gets it. */
const STOCK: readonly { archetype: Archetype; count: number; name: string; landmark?: string }[] = [
  { archetype: 'skyscraper', count: 4, name: 'a skyscraper', landmark: 'the Big Spire' },
  { archetype: 'slab', count: 3, name: 'an office' },
  { archetype: 'waterTower', count: 2, name: 'a water tower', landmark: 'the Old Tank' },
  { archetype: 'mast', count: 2, name: 'a mast' },
  { archetype: 'bridge', count: 1, name: 'a bridge', landmark: 'the Long Bridge' },
  { archetype: 'gate', count: 2, name: 'a gate' },
];

export const STREETS = [
  { z: 20, lots: 3 },
  { z: 23.7, lots: 4 },
  { z: 27.4, lots: 3 },
  { z: 31.1, lots: 4 },
];
const STREET_LENGTH = 15.5;
/** Low structures stand in front, give or take this many metres. */
const HEIGHT_SHUFFLE = 2.5;
const TIER_HEIGHTS = [4, 7];
const MOST_TURN_DEGREES = 14;
const MOST_TWIST_DEGREES = 4;
const KILOGRAMS_A_CUBIC_METRE = 0.8;
const VOLUME_SHARES = { box: 1, cylinder: Math.PI / 4, cone: Math.PI / 12 };

const give = (random: Random, most: number): number => (2 * random() - 1) * most;

export function cityNumberOf(seed: string): number {
  return randomIndex(createRandom('city', seed), 1e9);
}

let latest: City | undefined;

export function layOutCity(number: number): City {
  if (latest?.number === number) return latest;
  const random = createRandom('layout', number);
  const waiting = drawStock(random);
  const [structures, blocks]: [Structure[], Block[]] = [[], []];
  STREETS.forEach(({ z, lots }, street) => {
    const row = waiting.splice(0, lots).sort((a, b) => a.order - b.order);
    const gap = (STREET_LENGTH - row.reduce((sum, { width }) => sum + width, 0)) / lots;
    let edge = -STREET_LENGTH / 2;
    for (const { pieces, width, archetype, name, isLandmark, height } of row) {
      const at = vector(edge + (gap + width) / 2 + give(random, gap / 4), 0, z + give(random, 0.25));
      const first = blocks.length;
      edge += gap + width;
      blocks.push(...place(pieces, at, structures.length, first, random));
      const tier = 1 + TIER_HEIGHTS.filter((least) => height >= least).length;
      structures.push({ archetype, name, isLandmark, street, at, height, tier, first, end: blocks.length });
    }
  });
  return (latest = { number, structures, blocks });
}

type Drawn = Pick<Structure, 'archetype' | 'name' | 'isLandmark' | 'height'> & {
  readonly pieces: Piece[];
  readonly width: number;
  /** Its place from the front to the back, and along its street. */
  readonly rank: number;
  readonly order: number;
};

function drawStock(random: Random): Drawn[] {
  const drawn = STOCK.flatMap(({ archetype, count, name, landmark }) => {
    const stacks = Array.from({ length: count }, () => stackPieces(archetype, random));
    const heights = stacks.map((pieces) => Math.max(...pieces.map(({ at, size }) => at.y + size.y / 2)));
    return stacks.map((pieces, index): Drawn => {
      const isLandmark = landmark !== undefined && index === heights.indexOf(Math.max(...heights));
      const width = 2 * Math.max(...pieces.map(({ at, size }) => Math.abs(at.x) + size.x / 2));
      const [height, rank, order] = [heights[index], heights[index] + give(random, HEIGHT_SHUFFLE), random()];
      return { archetype, name: isLandmark ? landmark : name, isLandmark, pieces, width, height, rank, order };
    });
  });
  return drawn.sort((a, b) => a.rank - b.rank);
}

/** Turns the structure off the grid and twists each block, as a hand would. */
function place(pieces: readonly Piece[], at: Vector, structure: number, first: number, random: Random): Block[] {
  const degrees = give(random, MOST_TURN_DEGREES);
  const toTable = (point: Vector): Vector => add(at, rotate(point, turnAbout(UP, degrees)));
  return pieces.map((piece) => {
    const { shape, size, coat, parent } = piece;
    const face = sharedFace(piece, pieces[parent] ?? piece);
    // A long block's ends would swing into its neighbours.
    const twist = give(random, MOST_TWIST_DEGREES / Math.max(1, size.x));
    return {
      shape,
      size,
      coat,
      kilograms: size.x * size.y * size.z * VOLUME_SHARES[shape] * KILOGRAMS_A_CUBIC_METRE,
      home: toTable(piece.at),
      turn: turnAbout(UP, degrees + twist),
      structure,
      parent: parent < 0 ? -1 : first + parent,
      anchor: toTable(face.centre),
      lever: Math.min(face.size.x, face.size.z) / 2,
    };
  });
}

function sharedFace(a: Piece, b: Piece): { centre: Vector; size: Vector } {
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => {
    const low = Math.max(a.at[axis] - a.size[axis] / 2, b.at[axis] - b.size[axis] / 2);
    const high = Math.min(a.at[axis] + a.size[axis] / 2, b.at[axis] + b.size[axis] / 2);
    return { middle: (low + high) / 2, extent: high - low };
  });
  return { centre: vector(x.middle, y.middle, z.middle), size: vector(x.extent, y.extent, z.extent) };
}
