// The toy: a turned body, slab wings, two propellers, a peg pilot, and the key on its back.
import { Group, Mesh, TorusGeometry, type BufferGeometry, type Material } from 'three';
import { PARTS, type PartName } from '../../../sim/blockbuster/airframe.ts';
import { ball, box, dowel, glue, painted, turned } from './carving.ts';
import { BLUE, CREAM, GOLD, INK, RED, WOOD } from './palette.ts';

const QUARTER_TURN = Math.PI / 2;
const BODY: [number, number][] = [
  [0, -0.92],
  [0.09, -0.88],
  [0.17, -0.5],
  [0.25, 0],
  [0.27, 0.35],
  [0.25, 0.62],
];
const NOSE: [number, number][] = [
  [0.25, 0.62],
  [0.21, 0.77],
  [0.12, 0.88],
  [0, 0.92],
];

export interface Toy {
  readonly whole: Group;
  /** On the plane, and their loose copies, in the order of `PARTS`. */
  readonly parts: readonly Mesh[];
  readonly loose: readonly Mesh[];
  readonly propellers: readonly Mesh[];
  readonly key: Mesh;
}

export function carveToy(material: Material): Toy {
  const meshOf = (geometry: BufferGeometry): Mesh =>
    Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
  const shapes = PARTS.map(({ name }) => carvePart(name));
  const parts = shapes.map(meshOf);
  const propellers = PARTS.flatMap(({ name, at }, part) => {
    parts[part].position.copy(at);
    if (!name.endsWith('Engine')) return [];
    const propeller = meshOf(glue(box(0.08, 0.44, 0.03, CREAM, 0.014), ball(0.055, RED))).translateZ(0.29);
    parts[part].add(propeller);
    return propeller;
  });
  const key = meshOf(carveKey()).translateY(0.18).translateZ(-0.26);
  return {
    whole: new Group().add(meshOf(carveBody()), key, ...parts),
    parts,
    loose: shapes.map(meshOf),
    propellers,
    key,
  };
}

function carveBody(): BufferGeometry {
  const pilot = [
    ball(0.135, '#ffd9b0'),
    ball(0.145, '#7a4a26').translate(0, 0.03, -0.035),
    ...[-0.055, 0.055].map((x) => ball(0.04, INK).translate(x, 0.02, 0.11)),
    dowel(0.16, 0.05, CREAM).translate(0, -0.1, 0),
  ];
  return glue(
    turned(BODY, RED).rotateX(QUARTER_TURN),
    turned(NOSE, GOLD).rotateX(QUARTER_TURN),
    ...pilot.map((part) => part.translate(0, 0.37, 0.28)),
  );
}

function carvePart(name: PartName): BufferGeometry {
  if (name === 'tail') {
    return glue(
      box(0.9, 0.07, 0.32, CREAM, 0.034).translate(0, -0.14, 0),
      box(0.07, 0.42, 0.3, BLUE, 0.034).rotateX(-0.25).translate(0, 0.04, -0.02),
    );
  }
  if (name.endsWith('Engine')) return dowel(0.09, 0.5, WOOD, 0.135).rotateX(QUARTER_TURN);
  const outward = name === 'leftWing' ? 1 : -1;
  return glue(
    box(0.76, 0.1, 0.6, CREAM).translate(-0.13 * outward, 0, 0),
    dowel(0.3, 0.106, BLUE).translate(0.2 * outward, 0, 0),
    box(0.1, 0.112, 0.612, GOLD).translate(-0.08 * outward, 0, 0),
  );
}

function carveKey(): BufferGeometry {
  const loop = (x: number): BufferGeometry => painted(new TorusGeometry(0.1, 0.04, 8, 16), GOLD).translate(x, 0.32, 0);
  return glue(dowel(0.035, 0.36, GOLD).translate(0, 0.16, 0), loop(-0.125), loop(0.125));
}
