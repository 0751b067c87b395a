// Wooden shapes, with their paint in their vertices. All of them share one material, and so can be drawn at once.
import {
  BufferAttribute,
  Color,
  CylinderGeometry,
  LatheGeometry,
  MeshPhongMaterial,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { WOOD } from './palette.ts';
import { grainTexture } from './textures.ts';

const EDGE = 0.045;
const GRAIN_METRES = 1.6;
/** How much of the paint has worn off the edges. */
const WEAR = 0.55;

export function woodMaterial(): MeshPhongMaterial {
  return new MeshPhongMaterial({ vertexColors: true, map: grainTexture(), shininess: 28, specular: '#2a2620' });
}

/** Also lays the grain on, at one scale whatever the size. */
export function painted(shape: BufferGeometry, paint: string, isWorn = false): BufferGeometry {
  const geometry = shape.index === null ? shape : shape.toNonIndexed();
  const [position, normal, uv] = ['position', 'normal', 'uv'].map((name) => geometry.getAttribute(name));
  const colours = new Float32Array(3 * position.count);
  const [whole, worn] = [new Color(paint), new Color(paint).lerp(new Color(WOOD), WEAR)];
  for (let at = 0; at < position.count; at++) {
    const flatness = Math.max(...[normal.getX(at), normal.getY(at), normal.getZ(at)].map(Math.abs));
    (isWorn && flatness < 0.95 ? worn : whole).toArray(colours, 3 * at);
    const [x, y, z] = [position.getX(at), position.getY(at), position.getZ(at)];
    uv.setXY(at, (y + z) / GRAIN_METRES + 0.5, (x + 0.3 * z) / GRAIN_METRES + 0.5);
  }
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

export function box(x: number, y: number, z: number, paint: string, edge = EDGE): BufferGeometry {
  return painted(new RoundedBoxGeometry(x, y, z, 1, edge), paint, true);
}

/** Upright. */
export function dowel(radius: number, length: number, paint: string, topRadius = radius): BufferGeometry {
  return painted(new CylinderGeometry(topRadius, radius, length, 18), paint);
}

export function ball(radius: number, paint: string): BufferGeometry {
  return painted(new SphereGeometry(radius, 16, 12), paint);
}

/** Turned on a lathe about the upright, from pairs of radius and height. */
export function turned(profile: readonly (readonly [number, number])[], paint: string): BufferGeometry {
  return painted(
    new LatheGeometry(
      profile.map(([radius, height]) => new Vector2(radius, height)),
      18,
    ),
    paint,
  );
}

/** A patch of paint that faces +z. */
export function patch(width: number, height: number, paint: string): BufferGeometry {
  return painted(new PlaneGeometry(width, height), paint);
}

export const glue = (...parts: BufferGeometry[]): BufferGeometry => mergeGeometries(parts);
