// Each archetype is a list of pieces in its own frame, square and at the origin. A piece is joined to one earlier
// piece, so a structure is a tree whose root stands on the table.
import { randomIndex, type Random } from '../../core/random.ts';
import { vector, type Vector } from '../vectors.ts';

export type Shape = 'box' | 'cylinder' | 'cone';
/** Which of its structure's paints a block wears. Glazed is the main paint with windows. */
export type Coat = 'main' | 'glazed' | 'trim' | 'bare';

export interface Piece {
  readonly shape: Shape;
  readonly size: Vector;
  readonly at: Vector;
  readonly coat: Coat;
  /** -1 for the root. */
  readonly parent: number;
}

class Stack {
  readonly pieces: Piece[] = [];

  /** Sets a piece on another, or on the table for -1, and gives its index. */
  on(parent: number, size: Vector, coat: Coat, place: { x?: number; z?: number; shape?: Shape } = {}): number {
    const below: Piece | undefined = this.pieces[parent];
    const { x = below?.at.x ?? 0, z = below?.at.z ?? 0, shape = 'box' } = place;
    const top = below === undefined ? 0 : below.at.y + below.size.y / 2;
    return this.pieces.push({ shape, size, at: vector(x, top + size.y / 2, z), coat, parent }) - 1;
  }

  /** From the table upward. Gives the top piece. */
  column(x: number, z: number, count: number, size: Vector, coats: readonly Coat[]): number {
    let top = -1;
    for (let level = 0; level < count; level++) top = this.on(top, size, coats[level % coats.length], { x, z });
    return top;
  }

  /** A second column under a piece that rests on a first. The tree reaches it from above. Gives its top piece. */
  prop(above: number, x: number, z: number, count: number, size: Vector, coats: readonly Coat[]): number {
    const top = this.pieces.length;
    for (let level = count - 1, parent = above; level >= 0; level--) {
      const at = vector(x, (level + 0.5) * size.y, z);
      parent = this.pieces.push({ shape: 'box', size, at, coat: coats[level % coats.length], parent }) - 1;
    }
    return top;
  }
}

function skyscraper(stack: Stack, random: Random): void {
  const storeys = 8 + randomIndex(random, 3);
  let top = -1;
  for (let storey = 0; storey < storeys; storey++) {
    const width = 1.3 - 0.18 * Math.floor((4 * storey) / storeys);
    top = stack.on(top, vector(width, 0.68, width), storey % 4 === 3 ? 'trim' : 'glazed');
  }
  top = stack.on(top, vector(0.48, 0.5, 0.48), 'bare');
  stack.on(top, vector(0.44, 1.1, 0.44), 'trim', { shape: 'cone' });
}

function slab(stack: Stack, random: Random): void {
  // With thinner bands it would sway on its joints for ever.
  const [room, band] = [vector(0.72, 0.72 + 0.2 * random(), 1.05), vector(2.4, 0.32, 1.2)];
  // A hair short of the band above. Wedged under it, they would strain joints that carry nothing.
  const wing = { ...room, y: room.y - 0.02 };
  let floor = stack.on(-1, band, 'bare');
  for (let storey = 0; storey < 4; storey++) {
    for (const x of [-0.8, 0.8]) stack.on(floor, wing, 'glazed', { x });
    floor = stack.on(stack.on(floor, room, 'glazed'), band, 'trim');
  }
}

function waterTower(stack: Stack, random: Random): void {
  const [leg, reach] = [vector(0.3, 1 + 0.3 * random(), 0.3), 0.6];
  const coats = ['bare', 'trim'] as const;
  const deck = stack.on(stack.column(reach, reach, 2, leg, coats), vector(1.7, 0.24, 1.7), 'bare', { x: 0, z: 0 });
  for (const [x, z] of [
    [-reach, reach],
    [reach, -reach],
    [-reach, -reach],
  ]) {
    stack.prop(deck, x, z, 2, leg, coats);
  }
  const [drum, shape] = [vector(1.25, 0.55, 1.25), 'cylinder'] as const;
  const tank = stack.on(stack.on(deck, drum, 'main', { shape }), drum, 'main', { shape });
  stack.on(tank, vector(1.45, 0.7, 1.45), 'trim', { shape: 'cone' });
}

function mast(stack: Stack, random: Random): void {
  let top = stack.on(-1, vector(1.2, 0.5, 1.2), 'bare');
  for (let length = 0, lengths = 5 + randomIndex(random, 2); length < lengths; length++) {
    top = stack.on(top, vector(0.34, 0.95, 0.34), length % 2 === 0 ? 'main' : 'trim');
    const fromTop = lengths - 1 - length;
    if (fromTop === 1 || fromTop === 2) top = stack.on(top, vector(0.6 + 0.4 * fromTop, 0.2, 0.34), 'bare');
  }
}

function bridge(stack: Stack): void {
  const [pier, span] = [vector(0.6, 0.8, 0.85), 1.7];
  const coats = ['bare', 'trim'] as const;
  let support = stack.column(-1.5 * span, 0, 2, pier, coats);
  for (const x of [-span, 0, span]) {
    const deck = stack.on(support, vector(span - 0.08, 0.28, 0.95), 'main', { x });
    support = stack.prop(deck, x + span / 2, 0, 2, pier, coats);
    if (x === 0) continue;
    const pylon = stack.on(deck, vector(0.5, 1, 0.5), 'glazed', { x: 0.7 * x });
    stack.on(pylon, vector(0.66, 0.6, 0.66), 'trim', { shape: 'cone' });
  }
}

function gate(stack: Stack, random: Random): void {
  const [stone, courses] = [vector(0.7, 0.66, 0.7), 3 + randomIndex(random, 2)];
  const coats = ['main', 'bare'] as const;
  const lintel = stack.on(stack.column(-0.9, 0, courses, stone, coats), vector(2.8, 0.4, 0.8), 'trim', { x: 0 });
  stack.prop(lintel, 0.9, 0, courses, stone, coats);
  stack.on(lintel, vector(1.2, 0.45, 0.6), 'main');
}

const BUILDERS = { skyscraper, slab, waterTower, mast, bridge, gate };

export type Archetype = keyof typeof BUILDERS;

export function stackPieces(archetype: Archetype, random: Random): Piece[] {
  const stack = new Stack();
  BUILDERS[archetype](stack, random);
  return stack.pieces;
}
