import { BatchedMesh, type BufferGeometry, type Material } from 'three';
import type { Block, City } from '../../../sim/blockbuster/city/layout.ts';
import { box, dowel, glue, patch } from './carving.ts';
import { CREAM, LANDMARK_PAINT, PAINTS, WOOD } from './palette.ts';

const PANE = { width: 0.15, height: 0.26, spacing: 0.33 };
const DARK_PANE = '#2d3f63';
/** Clear of the face, so that the two do not flicker. */
const PROUD = 0.006;

/** One instance for each block, in the city's order. */
export function carveCity(city: City, material: Material): BatchedMesh {
  const shapes = city.blocks.map((block, index) => {
    const { isLandmark } = city.structures[block.structure];
    const { main, trim } = isLandmark ? LANDMARK_PAINT : PAINTS[(city.number + block.structure) % PAINTS.length];
    return carveBlock(block, { main, glazed: main, trim, bare: WOOD }[block.coat], index, isLandmark);
  });
  const vertices = shapes.reduce((sum, shape) => sum + shape.getAttribute('position').count, 0);
  const mesh = new BatchedMesh(shapes.length, vertices, 0, material);
  for (const shape of shapes) mesh.addInstance(mesh.addGeometry(shape));
  return Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
}

function carveBlock({ shape, size, coat }: Block, paint: string, index: number, isLandmark: boolean): BufferGeometry {
  if (shape === 'cone') return dowel(size.x / 2, size.y, paint, 0.03);
  if (shape === 'cylinder') return glue(dowel(size.x / 2, size.y, paint), dowel(size.x / 2 + 0.015, 0.09, CREAM));
  const body = box(size.x, size.y, size.z, paint);
  if (coat !== 'glazed') return body;

  const panes = [0, 1, 2, 3].flatMap((side) => {
    const [width, depth] = side % 2 === 0 ? [size.x, size.z] : [size.z, size.x];
    const count = Math.max(1, Math.floor(width / PANE.spacing));
    return Array.from({ length: count }, (_, at) => {
      const isDark = isLandmark || (index * 7 + side * 3 + at * 5) % 4 === 0;
      return patch(PANE.width, PANE.height, isDark ? DARK_PANE : CREAM)
        .translate((at - (count - 1) / 2) * PANE.spacing * 0.9, 0, depth / 2 + PROUD)
        .rotateY((side * Math.PI) / 2);
    });
  });
  return glue(body, ...panes);
}
