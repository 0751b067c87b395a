import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type BufferGeometry,
  type Material,
} from 'three';
import { ROOM, TABLE } from '../../../sim/blockbuster/room.ts';
import type { Pen } from '../core/pen.ts';
import { ball, box, dowel, glue } from './carving.ts';
import { CREAM, GOLD, PAINTS, RED, WOOD } from './palette.ts';
import { drawTexture } from './textures.ts';

const [WIDTH, LENGTH, HEIGHT] = [2 * ROOM.halfWidth, ROOM.far - ROOM.near, ROOM.ceiling - ROOM.floor];
const MIDDLE = (ROOM.near + ROOM.far) / 2;
const TABLE_MIDDLE = (TABLE.near + TABLE.far) / 2;
const paintAt = (index: number): string => PAINTS[index % PAINTS.length].main;

/** The floor, the walls, the furniture and the light. A wall shows only from inside, so a camera may stand behind one. */
export function buildPlayroom(material: Material): Group {
  const floor = new Mesh(
    new PlaneGeometry(WIDTH, LENGTH).rotateX(-Math.PI / 2).translate(0, ROOM.floor, MIDDLE),
    new MeshLambertMaterial({ map: drawTexture(WIDTH, LENGTH, 12, paintCarpet) }),
  );
  floor.receiveShadow = true;
  const walls = [
    wall(WIDTH, LENGTH / 2, 2, (pen) => paintFarWall(pen)),
    wall(WIDTH, LENGTH / 2, 0, (pen) => paintWindow(pen, 18)),
    wall(LENGTH, WIDTH / 2, 3, (pen) => [10, 36].forEach((x) => paintWindow(pen, x))),
    wall(LENGTH, WIDTH / 2, 1, (pen) => [14, 26, 40].forEach((x, at) => paintDrawing(pen, x, 13 + (at % 2), at))),
  ];
  return new Group().add(floor, ...walls, new Mesh(carveFurniture(), material), ...lights());
}

function lights(): [HemisphereLight, DirectionalLight, DirectionalLight['target']] {
  // From the windows on the left, and a little behind the launcher, so that the city's fronts are lit.
  const sun = new DirectionalLight('#fff0d2', 2.3);
  sun.position.set(26, 27, TABLE_MIDDLE - 19);
  sun.target.position.set(0, 0, TABLE_MIDDLE);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  Object.assign(sun.shadow, { bias: -0.0004, normalBias: 0.035, radius: 2 });
  Object.assign(sun.shadow.camera, { left: -23, right: 23, top: 21, bottom: -17, near: 10, far: 80 });
  return [new HemisphereLight('#fff6ea', '#d9a878', 1.55), sun, sun.target];
}

/** Unlit, with its light painted on. It is drawn from the ceiling down, and then turned into place. */
function wall(width: number, away: number, quarterTurns: number, decorate: (pen: Pen) => void): Mesh {
  const map = drawTexture(width, HEIGHT, 24, (pen) => {
    const dado = HEIGHT - 8;
    pen.wash(0, 0, width, dado, ['#8fbfd0', '#b5dde2', '#cdeae6']);
    for (let x = 0; x < width; x += 4) pen.rect(x, 0, 2, dado, '#ffffff1c');
    pen.wash(0, dado, width, 8, ['#f7e9cf', '#e2cba6']);
    for (let x = 0; x < width; x += 2) pen.rect(x, dado, 0.08, 8, '#00000014');
    pen.rect(0, dado - 0.3, width, 0.7, '#fffaf0');
    pen.rect(0, HEIGHT - 1.2, width, 1.2, '#fffaf0');
    paintBunting(pen, width);
    decorate(pen);
  });
  const geometry = new PlaneGeometry(width, HEIGHT).translate(0, ROOM.floor + HEIGHT / 2, -away);
  return new Mesh(
    geometry.rotateY((quarterTurns * Math.PI) / 2).translate(0, 0, MIDDLE),
    new MeshBasicMaterial({ map }),
  );
}

function paintBunting(pen: Pen, width: number): void {
  const heightAt = (x: number): number => 5 + 2 * Math.abs(Math.sin((Math.PI * x) / 13));
  for (let x = 0, flag = 0; x < width; x += 1.625, flag++) {
    const [from, to] = [heightAt(x), heightAt(x + 1.625)];
    pen.polygon([x + 0.1, from, x + 1.5, to, x + 0.8, (from + to) / 2 + 1.7], flag % 4 === 0 ? GOLD : paintAt(flag));
    pen.line([x, from, x + 1.625, to], CREAM, 0.1);
  }
}

function paintWindow(pen: Pen, x: number): void {
  const [y, width, height] = [10, 16, 13];
  pen.glow(x + width / 2, y + height / 2, 17, '#fffbe6', 0.75);
  pen.wash(x, y, width, height, ['#8fd0ff', '#d6f0ff', '#fff8dc']);
  pen.at(0, 0, () => {
    pen.clip([[x, y, width, height]]);
    pen.glow(x + 3, y + 2.5, 7, '#fffdf0', 1);
    for (const [dx, dy, radius] of [
      [10, 4, 1.2],
      [11.5, 3.5, 1.6],
      [13, 4.1, 1.1],
    ]) {
      pen.disc(x + dx, y + dy, radius, '#ffffff');
    }
    for (let tree = 0; tree < 6; tree++) {
      pen.disc(x + 3.2 * tree, y + height + 0.6 - (tree % 3) * 0.7, 2.4, tree % 2 ? '#b4dc96' : '#c6e6a6');
    }
  });
  const frame = { colour: '#fffdf6', width: 0.7 };
  pen.box(x, y, width, height, 0.2, null, frame);
  pen.line([x + width / 2, y, x + width / 2, y + height], frame.colour, 0.35);
  pen.line([x, y + height / 2, x + width, y + height / 2], frame.colour, 0.35);
  for (const edge of [x - 2.2, x + width - 0.8]) {
    for (let fold = 0; fold < 4; fold++)
      pen.box(edge + 0.75 * fold, y - 1, 0.8, height + 2.6, 0.4, fold % 2 ? '#f6c453' : '#ffd772');
  }
  pen.line([x - 2.8, y - 1, x + width + 2.8, y - 1], '#b9854c', 0.4);
}

function paintFarWall(pen: Pen): void {
  paintWindow(pen, 7);
  paintDrawing(pen, 31, 11.5, 0);
  paintDrawing(pen, 40, 10.5, 1);
}

/** In crayon, taped up askew: a rainbow, a sun or a house. */
function paintDrawing(pen: Pen, x: number, y: number, subject: number): void {
  pen.at(x, y, () => {
    pen.turn(subject % 2 ? 0.06 : -0.05);
    pen.rect(0.12, 0.15, 6, 4.6, '#0000001c');
    pen.rect(0, 0, 6, 4.6, '#fffdf6');
    pen.rect(2.3, -0.3, 1.4, 0.6, '#f3dd9a');
    pen.line([0.5, 4, 1.5, 3.85, 3, 4.05, 4.5, 3.85, 5.5, 4], paintAt(2), 0.2);
    if (subject === 0) {
      [RED, GOLD, paintAt(2), paintAt(1)].forEach((paint, band) =>
        pen.arc(3, 3.6, 2.3 - 0.36 * band, -0.25, 0.25, paint, 0.26),
      );
    } else if (subject === 1) {
      pen.disc(3, 2, 0.75, GOLD);
      for (let ray = 0; ray < 10; ray++) {
        const [dx, dy] = [Math.cos(0.628 * ray), Math.sin(0.628 * ray)];
        pen.line([3 + dx, 2 + dy, 3 + 1.5 * dx, 2 + 1.5 * dy], GOLD, 0.14);
      }
    } else {
      pen.polygon([1.9, 3.8, 1.9, 2.1, 4.1, 2.1, 4.1, 3.8], null, { colour: paintAt(1), width: 0.16 });
      pen.polygon([1.5, 2.1, 3, 0.8, 4.5, 2.1], RED);
    }
  });
}

function paintCarpet(pen: Pen): void {
  pen.rect(0, 0, WIDTH, LENGTH, '#c9a27a');
  const rings = ['#4f86a8', '#f1e2c4', '#d9705a', '#f1e2c4', '#e8b958', '#74a9bf', '#5d95b3'];
  rings.forEach((paint, ring) => {
    const inset = 3 + 1.4 * ring;
    pen.box(inset, inset, WIDTH - 2 * inset, LENGTH - 2 * inset, 16 - 1.4 * ring, paint);
  });
}

/** A shelf of books on the far wall, and toys on the floor. They lie flat to the walls, since nothing collides with them. */
function carveFurniture(): BufferGeometry {
  const wallZ = ROOM.far - 0.6;
  const books = Array.from({ length: 9 }, (_, book) => {
    const height = 2.4 + ((book * 5) % 4) * 0.3;
    return box(0.66, height, 1.1, paintAt(book), 0.08).translate(-5 - 0.72 * book, 5.2 + height / 2, wallZ);
  });
  const bear = [
    ball(1.2, '#b9793f').translate(0, 1.1, 0),
    ball(0.95, '#b9793f').translate(0, 2.8, 0),
    ball(0.42, WOOD).translate(0, 2.6, -0.75),
    ball(0.14, '#3a2418').translate(0, 2.72, -1.14),
    ...[-1, 1].flatMap((side) => [
      ball(0.38, '#a56833').translate(0.75 * side, 3.55, 0),
      ball(0.1, '#3a2418').translate(0.36 * side, 3.05, -0.83),
      ball(0.45, '#a56833').translate(0.85 * side, 0.45, -0.8),
      ball(0.38, '#a56833').translate(1.15 * side, 1.5, -0.3),
    ]),
  ];
  const crates = [0, 1, 2].map((crate) =>
    box(4.4, 4, 1.6, paintAt(crate + 1), 0.25).translate(13 + 4.7 * crate, ROOM.floor + 2, wallZ - 0.2),
  );
  return glue(
    box(16, 0.4, 1.4, CREAM, 0.1).translate(-11.5, 5, wallZ),
    ...books,
    ...bear.map((part) => part.translate(-14.5, 5.2, wallZ)),
    dowel(0.9, 2.2, RED, 0.05).translate(-18, 6.3, wallZ),
    ...crates,
  );
}
