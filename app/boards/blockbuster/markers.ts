import { ExtrudeGeometry, Group, Mesh, MeshLambertMaterial, Shape, Vector2 } from 'three';
import type { BlockbusterFrame } from '../../../sim/blockbuster/frame.ts';
import { GOLD, RED } from '../../art/blockbuster/palette.ts';

/** A star that turns over each standing landmark. The called one's is red, and larger. */
export class Markers {
  readonly group = new Group();
  private readonly star: ExtrudeGeometry;
  private readonly paints = [GOLD, RED].map(
    (color) => new MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.35 }),
  );

  constructor() {
    const points = Array.from({ length: 10 }, (_, at) =>
      new Vector2(Math.sin((at * Math.PI) / 5), Math.cos((at * Math.PI) / 5)).multiplyScalar(at % 2 ? 0.24 : 0.5),
    );
    this.star = new ExtrudeGeometry(new Shape(points), { depth: 0.14, bevelEnabled: false }).center();
  }

  show({ structures, plane }: BlockbusterFrame, seconds: number): void {
    const standing = structures.filter(({ isLandmark, isToppled }) => isLandmark && !isToppled);
    this.group.clear();
    for (const landmark of standing) {
      const isCalled = structures.indexOf(landmark) === plane.called;
      const star = new Mesh(this.star, this.paints[Number(isCalled)]);
      const size = isCalled ? 1.7 : 1;
      star.position.set(
        landmark.at[0],
        landmark.height + 0.2 + 0.6 * size + 0.08 * Math.sin(3 * seconds),
        landmark.at[2],
      );
      star.rotation.y = 0.6 * Math.sin(1.5 * seconds);
      star.scale.setScalar(size);
      this.group.add(star);
    }
  }
}
