import { MathUtils, PerspectiveCamera } from 'three';
import type { Viewpoint } from './director.ts';

/** Degrees. An upright phone needs a wider lens to see the city's ends, within what still looks straight. */
const LEAST_HEIGHT = 42;
const LEAST_WIDTH = 40;

export function cameraAt({ eye, target }: Viewpoint, aspect: number): PerspectiveCamera {
  const toFitWidth = 2 * MathUtils.radToDeg(Math.atan(Math.tan(MathUtils.degToRad(LEAST_WIDTH / 2)) / aspect));
  const camera = new PerspectiveCamera(Math.max(LEAST_HEIGHT, toFitWidth), aspect, 0.4, 220);
  camera.position.copy(eye);
  camera.lookAt(target.x, target.y, target.z);
  camera.updateMatrixWorld();
  return camera;
}
