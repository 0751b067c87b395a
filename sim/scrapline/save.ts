// A saved state is a list of 32-bit words, the low byte first. It holds its arena, which the config alone does not give.
import { InputError } from '../core/errors.ts';
import { Ground, makeArena, type Arena } from './arena.ts';
import type { ScraplineConfig } from './config.ts';
import { DESIGNS } from './designs.ts';
import { distanceToSquare, SIZE, TILE_COUNT, xOf, yOf } from './grid.ts';
import { MAX_FLEET, MAX_STRIDES, MAX_TICKS } from './knobs.ts';
import { MAX_RIG_ID } from './orders.ts';
import { DRIVE_PER_TILE, rulesOf } from './rules.ts';
import { Board, ENDING_NAMES, NO_REMARK, Rig, RIG_FIELDS, SIDE_FIELDS, type ScraplineState } from './state.ts';

export const RULES_VERSION = 1;

/** The tiles before the centre, in reading order. Each of the others is the twin of one. */
const HALF = TILE_COUNT / 2;
const MAX_AMOUNT = 100_000_000;
const MAX_NODES = 32;

const RIG_RANGES: Readonly<Record<(typeof RIG_FIELDS)[number], readonly [number, number]>> = {
  hitPoints: [1, MAX_AMOUNT],
  cargo: [0, MAX_AMOUNT],
  drive: [0, (MAX_STRIDES + 1) * DRIVE_PER_TILE - 1],
  ghostTicks: [0, MAX_AMOUNT],
  repairableFrom: [0, MAX_AMOUNT],
  facing: [0, 3],
  movedIn: [0, MAX_TICKS],
};

export function save({ board }: ScraplineState): Uint8Array {
  const { arena, ending, winner, sources } = board;
  const words = [RULES_VERSION, ...arenaWords(arena), board.tick, board.burnt];
  words.push(ending === null ? 0 : 1 + ENDING_NAMES.indexOf(ending), winner ?? -1, sources.length);
  for (const tile of sources) words.push(tile, board.energy[tile]);
  for (const side of board.sides) {
    words.push(...SIDE_FIELDS.map((field) => side[field]), side.rigs.length);
    for (const rig of side.rigs) {
      words.push(rig.id, rig.blueprint.design.index, rig.paid, rig.tile, ...RIG_FIELDS.map((field) => rig[field]));
    }
  }
  const bytes = new DataView(new ArrayBuffer(4 * words.length));
  words.forEach((word, at) => bytes.setInt32(4 * at, word, true));
  return new Uint8Array(bytes.buffer);
}

function arenaWords({ ground, hqs, nodes }: Arena): number[] {
  const asteroids = new Array<number>(HALF / SIZE).fill(0);
  for (let tile = 0; tile < HALF; tile++) if (ground[tile] === Ground.Asteroid) asteroids[yOf(tile)] |= 1 << xOf(tile);
  const half = nodes.slice(0, nodes.length / 2);
  return [hqs[0], ...asteroids, half.length, ...half.flatMap(({ tile, full }) => [tile, full])];
}

/** Gives the next word, which must lie in this range. */
type Read = (min: number, max: number) => number;

export function load(config: ScraplineConfig, bytes: Uint8Array): ScraplineState {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 0;
  const read: Read = (min, max) => {
    const word = at + 4 <= bytes.length ? words.getInt32(at, true) : NaN;
    check(word >= min && word <= max);
    at += 4;
    return word;
  };
  const check = (holds: boolean): void => {
    if (!holds) throw new InputError(`this is no saved state of Scrapline: it is damaged near byte ${at}.`);
  };

  read(RULES_VERSION, RULES_VERSION);
  const board = new Board(rulesOf(config), readArena(read, check));
  const { ground } = board.arena;
  board.tick = read(0, MAX_TICKS);
  board.burnt = read(-MAX_AMOUNT, MAX_AMOUNT);
  board.ending = ENDING_NAMES[read(0, ENDING_NAMES.length) - 1] ?? null;
  const winner = read(-1, board.ending === null ? -1 : 1);
  board.winner = winner < 0 ? null : winner;
  for (let left = read(0, TILE_COUNT), tile = -1; left > 0; left--) {
    tile = read(tile + 1, TILE_COUNT - 1);
    check(ground[tile] === Ground.Open || ground[tile] === Ground.Node);
    board.addEnergy(tile, read(1, MAX_AMOUNT));
  }
  board.sides.forEach((side, seat) => {
    for (const field of SIDE_FIELDS) side[field] = read(0, field === 'rigsBuilt' ? MAX_RIG_ID : MAX_AMOUNT);
    for (let left = read(0, MAX_FLEET), id = 0; left > 0; left--) {
      id = read(id + 1, side.rigsBuilt);
      const blueprint = board.rules.blueprints[read(0, DESIGNS.length - 1)];
      const rig = new Rig(seat, id, blueprint, read(0, MAX_AMOUNT), read(0, TILE_COUNT - 1));
      check(ground[rig.tile] === Ground.Open && board.occupants[rig.tile] === null);
      for (const field of RIG_FIELDS) rig[field] = read(...RIG_RANGES[field]);
      board.addRig(rig);
    }
  });
  check(at === bytes.length);
  return { board, remarks: [NO_REMARK, NO_REMARK] };
}

function readArena(read: Read, check: (holds: boolean) => void): Arena {
  const hq = read(0, HALF - SIZE - 1);
  check(xOf(hq) < SIZE - 1 && xOf(hq) + yOf(hq) < SIZE - 6);
  const asteroids: number[] = [];
  for (let row = 0; row < HALF; row += SIZE) {
    const bits = read(0, (1 << SIZE) - 1);
    for (let x = 0; x < SIZE; x++) if ((bits >> x) & 1) asteroids.push(row + x);
  }
  let tile = -1;
  const nodes = Array.from({ length: read(0, MAX_NODES) }, () => {
    tile = read(tile + 1, HALF - 1);
    return { tile, full: read(0, MAX_AMOUNT) };
  });
  const solids = [...asteroids, ...nodes.map((node) => node.tile)];
  check(new Set(solids).size === solids.length && solids.every((solid) => distanceToSquare(solid, hq) > 0));
  return makeArena(hq, asteroids, nodes);
}
