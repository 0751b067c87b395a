import { Group, Mesh, MeshLambertMaterial, PlaneGeometry, type BufferGeometry, type Material } from 'three';
import { STREETS } from '../../../sim/blockbuster/city/layout.ts';
import { LAUNCHER, ROOM, TABLE } from '../../../sim/blockbuster/room.ts';
import type { Pen } from '../core/pen.ts';
import { box, dowel, glue, turned } from './carving.ts';
import { BLUE, CREAM, GOLD, RED, WOOD } from './palette.ts';
import { drawGrain, drawTexture } from './textures.ts';

const [WIDTH, LENGTH] = [2 * TABLE.halfWidth, TABLE.far - TABLE.near];
const MIDDLE = (TABLE.near + TABLE.far) / 2;
const [ROAD, GRASS] = ['#7b8794', '#9ccc7a'];
const BOARDS = ['#e3b273', '#dca766', '#e7ba7e', '#dfac6c'];

/** With the town's roads and a runway painted on its top, and the launcher's post. */
export function carveTable(material: Material): Group {
  const map = drawTexture(WIDTH, LENGTH, 56, paintTop);
  const top = new Mesh(new PlaneGeometry(WIDTH, LENGTH).rotateX(-Math.PI / 2), new MeshLambertMaterial({ map }));
  top.position.z = MIDDLE;
  top.receiveShadow = true;

  const legLength = -ROOM.floor - TABLE.thickness;
  const legs = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) =>
      dowel(0.55, legLength, BLUE, 0.8).translate(
        x * (WIDTH / 2 - 1.4),
        ROOM.floor + legLength / 2,
        MIDDLE + z * (LENGTH / 2 - 1.4),
      ),
    ),
  );
  const slab = box(WIDTH + 0.3, TABLE.thickness, LENGTH + 0.3, '#c98f4e', 0.15);
  const frame = new Mesh(glue(slab.translate(0, -TABLE.thickness / 2 - 0.03, MIDDLE), ...legs), material);
  const post = new Mesh(carvePost(), material);
  frame.castShadow = post.castShadow = post.receiveShadow = true;
  return new Group().add(top, frame, post);
}

/** A stack of rings, as on a baby's toy. */
function carvePost(): BufferGeometry {
  const height = LAUNCHER.at.y - 0.24;
  const ring = (radius: number, paint: string, level: number): BufferGeometry =>
    turned(
      [
        [0, 0],
        [radius - 0.06, 0],
        [radius, 0.07],
        [radius, 0.17],
        [radius - 0.06, 0.24],
        [0, 0.24],
      ],
      paint,
    ).translate(0, 0.24 * level, 0);
  return glue(
    dowel(0.11, height, WOOD).translate(0, height / 2, 0),
    ...[BLUE, '#3fae6a', GOLD].map((paint, level) => ring(0.72 - 0.17 * level, paint, level)),
  );
}

function paintTop(pen: Pen): void {
  for (let board = 0; board < WIDTH / 2; board++) {
    pen.rect(2 * board, 0, 2, LENGTH, BOARDS[board % BOARDS.length]);
    pen.rect(2 * board, 0, 0.04, LENGTH, '#b98444');
  }
  drawGrain(pen, WIDTH, LENGTH, 260, 0.05);
  // From here on, in the table's own x and z.
  pen.at(TABLE.halfWidth, -TABLE.near, () => {
    const dashes = (from: number, to: number, draw: (at: number) => number[]): void => {
      for (let at = from; at < to; at += 1.1) pen.line(draw(at), CREAM, 0.08);
    };
    const [front, back, side] = [STREETS[0].z - 3, TABLE.far - 0.7, TABLE.halfWidth - 0.6];
    pen.box(-side, front, 2 * side, back - front, 0.9, GRASS, { colour: CREAM, width: 0.14 });
    for (const { z } of STREETS) {
      pen.rect(-side + 0.07, z - 2.4, 2 * side - 0.14, 1.1, ROAD);
      dashes(-side + 0.4, side - 0.5, (x) => [x, z - 1.85, x + 0.5, z - 1.85]);
    }
    pen.box(-1.15, -2, 2.3, front + 2.8, 0.3, ROAD);
    dashes(1.6, front - 1.6, (z) => [0, z, 0, z + 0.55]);
    for (let x = -0.85; x < 0.8; x += 0.38) pen.rect(x, front - 1.2, 0.18, 1.2, CREAM);
    pen.disc(0, 0, 1.55, CREAM);
    pen.disc(0, 0, 1.3, RED);
    pen.disc(0, 0, 1, CREAM);
  });
}
