// Everything here is drawn around (0, 0), in tiles.
import { mix, type Pen } from '../core/pen.ts';
import { ENERGY, ENERGY_SHADE, HUSK, OUTLINE, ROCK, WHITE, WRECK } from './palette.ts';
import { scatter } from './scatter.ts';

const ROCK_CORNERS = 7;
/** A crystal's foot, lean and height. */
const CRYSTALS = [
  [-0.24, -0.45, 0.62],
  [0.25, 0.5, 0.56],
  [0, 0.04, 1],
] as const;
const ENERGY_PER_SHARD = 14;
const MAX_SHARDS = 9;

/** `key` chooses its shape. */
export function paintAsteroid(pen: Pen, key: number): void {
  const corners = Array.from({ length: ROCK_CORNERS }, (_, corner) => {
    const angle = ((corner + 0.6 * scatter(key, corner)) * 2 * Math.PI) / ROCK_CORNERS;
    const radius = 0.52 + 0.13 * scatter(key, corner + ROCK_CORNERS);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const shrunk = (scale: number, lift: number): number[] =>
    corners.flatMap(([x, y]) => [x * scale - lift, y * scale - lift]);
  pen.polygon(corners.flat(), ROCK.side, { colour: OUTLINE, width: 0.05 });
  pen.polygon(shrunk(0.76, 0.06), mix(ROCK.top, ROCK.side, 0.35 * scatter(key, 20)));
  pen.disc(
    0.4 * scatter(key, 21) - 0.25,
    0.4 * scatter(key, 22) - 0.25,
    0.06 + 0.05 * scatter(key, 23),
    key % 3 === 0 ? ROCK.light : ROCK.side,
  );
}

/** `share` is how much is left: the crystals shrink and their light goes out. */
export function paintNode(pen: Pen, share: number): void {
  const life = share > 0 ? 0.3 + 0.7 * share : 0;
  if (share > 0) pen.glow(0, 0, 0.9 + 1.5 * share, ENERGY, 0.12 + 0.45 * share);
  pen.oval(0, 0.24, 0.46, 0.24, mix(HUSK, OUTLINE, 0.45), { colour: OUTLINE, width: 0.05 });
  for (const [foot, lean, size] of CRYSTALS) {
    const height = size * (0.42 + 0.62 * life);
    const half = 0.11 + 0.07 * life * size;
    pen.at(foot, 0.32, () => {
      pen.turn(lean);
      const left = [-half, 0, -half, -0.72 * height, 0, -height, 0, 0];
      pen.polygon([...left.slice(0, 6), half, -0.72 * height, half, 0], mix(HUSK, ENERGY_SHADE, life), {
        colour: OUTLINE,
        width: 0.04,
      });
      pen.polygon(left, mix(HUSK, ENERGY, life));
      if (share > 0) pen.line([0, -0.9 * height, 0, -0.3 * height], mix(ENERGY, WHITE, share), 0.035);
    });
  }
}

/** Torn plates, more of them for more energy, which glints between them. */
export function paintScrap(pen: Pen, key: number, energy: number): void {
  const shards = Math.min(MAX_SHARDS, 1 + Math.ceil(energy / ENERGY_PER_SHARD));
  const spread = 0.3 + 0.045 * shards;
  const place = (part: number): [number, number] => [
    spread * (scatter(key, part) - 0.5),
    spread * (scatter(key, part + 40) - 0.5),
  ];
  pen.glow(0, 0, 0.45 + 0.04 * shards, ENERGY, 0.16);
  for (let shard = 0; shard < shards; shard++) {
    pen.at(...place(shard), () => {
      pen.turn(7 * scatter(key, shard + 80));
      pen.scale(1.45);
      const plate = [-0.17, -0.07, 0.05, -0.12, 0.17, 0.02, 0.02, 0.04, -0.08, 0.12];
      pen.polygon(plate, shard % 2 === 0 ? WRECK.plate : WRECK.shade, { colour: OUTLINE, width: 0.03 });
    });
  }
  for (let glint = 0; glint < shards / 2; glint++) {
    const [x, y] = place(glint + 20);
    pen.rect(x - 0.06, y - 0.06, 0.12, 0.12, ENERGY);
  }
}

export function paintCube(pen: Pen, x: number, y: number, side: number): void {
  pen.box(x - side / 2, y - side / 2, side, side, side / 8, ENERGY_SHADE, { colour: OUTLINE, width: side / 5 });
  pen.rect(x - 0.42 * side, y - 0.42 * side, 0.84 * side, 0.6 * side, ENERGY);
}
