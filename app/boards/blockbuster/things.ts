import { Box2, Quaternion, Vector2, Vector3, type PerspectiveCamera } from 'three';
import { PARTS } from '../../../sim/blockbuster/airframe.ts';
import { layOutCity } from '../../../sim/blockbuster/city/layout.ts';
import type { BlockbusterFrame, Pose } from '../../../sim/blockbuster/frame.ts';
import { vector, type Vector } from '../../../sim/blockbuster/vectors.ts';
import type { Area, Thing } from '../core/board.ts';

const WHOLE_PLANE = vector(2.3, 0.7, 1.8);
const CORNERS = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].flatMap((y) => [-0.5, 0.5].map((z) => new Vector3(x, y, z))));
const NOWHERE: Area = { x: -1, y: -1, width: 0, height: 0 };

/** Each with the rectangle that holds its picture, the nearest first. Structures come last, behind their blocks. */
export function thingsIn(
  frame: BlockbusterFrame,
  camera: PerspectiveCamera,
  size: Pick<Area, 'width' | 'height'>,
): Thing[] {
  const city = layOutCity(frame.city);
  const areaOf = (pose: Pose, extent: Vector): Area => {
    const [position, rotation] = [new Vector3().fromArray(pose), new Quaternion().fromArray(pose, 3)];
    const seen = CORNERS.map((corner) =>
      corner.clone().multiply(extent).applyQuaternion(rotation).add(position).project(camera),
    );
    if (seen.some(({ z }) => Math.abs(z) > 1)) return NOWHERE;
    const points = seen.map(({ x, y }) => new Vector2(((1 + x) * size.width) / 2, ((1 - y) * size.height) / 2));
    const { min, max } = new Box2().setFromPoints(points);
    return { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y };
  };

  const bodies = [
    { field: 'plane', label: 'The plane', group: 'Plane', seat: 0, pose: frame.plane.pose, extent: WHOLE_PLANE },
    ...PARTS.map(({ name, label, size }, part) => {
      return {
        field: `parts[${name}]`,
        label: `Lost ${label}`,
        group: 'Plane',
        pose: frame.looseParts[part],
        extent: size,
      };
    }),
    ...city.blocks.map(({ size }, block) => {
      return {
        field: `blocks[${block}]`,
        label: `Block ${block}`,
        group: 'Blocks',
        pose: frame.blocks[block],
        extent: size,
      };
    }),
  ];
  const moving = bodies
    .flatMap(({ pose, extent, ...names }) => {
      if (pose === null) return [];
      const thing: Thing = { ...names, area: areaOf(pose, extent), collides: 'moving' };
      return { thing, away: camera.position.distanceTo(new Vector3().fromArray(pose)) };
    })
    .sort((a, b) => a.away - b.away);
  const structures = frame.structures.map(({ name, at: [x, , z], height }, index) => ({
    field: `structures[${index}]`,
    label: `${index}: ${name}`,
    group: 'Structures',
    area: areaOf([x, height / 2, z, 0, 0, 0, 1], vector(1.5, height, 1.5)),
  }));
  return [...moving.map(({ thing }) => thing), ...structures];
}
