// The lab's picture: both hands on the left, the arena, and the coming turns on the right.
import type { BrimstoneConfig } from '../../../sim/brimstone/config.ts';
import type { BrimstoneFrame, PieceFrame } from '../../../sim/brimstone/frame.ts';
import { rulesOf, type Rules } from '../../../sim/brimstone/rules.ts';
import type { Point } from '../../../sim/core/game.ts';
import { paintNumber } from '../../art/brimstone/numerals.ts';
import { BONE, NIGHT, SIDES, SULPHUR } from '../../art/brimstone/palette.ts';
import { paintCardBack } from '../../art/brimstone/tokens.ts';
import { mix, Pen } from '../../art/core/pen.ts';
import { place } from '../../art/core/shapes.ts';
import type { Area, Board } from '../core/board.ts';
import { ARENA_SIZE, drawArena } from './arena.ts';
import { formatClock } from './clock.ts';
import { stampFigure } from './prints.ts';

const SIZE = { width: 9, height: ARENA_SIZE.height };
const ARENA_LEFT = 3.4;
const CARD = { width: 0.84, height: 0.98, perRow: 3 };
const SIGNS: Readonly<Record<string, string>> = {
  wait: '',
  move: 'm',
  attack: 'A',
  moveAndAttack: 'A',
  deploy: 'D',
  deployTurret: 'T',
  withdraw: 'W',
  exchange: 'X',
};

interface Easel {
  readonly pen: Pen;
  readonly rules: Rules;
  readonly pixelsPerUnit: number;
}

const areaAt = ([x, y]: Point): Area => ({ x: ARENA_LEFT + x, y: y + 1, width: 1, height: 1 });

export const board: Board<BrimstoneConfig, BrimstoneFrame> = {
  seats: SIDES,
  // prettier-ignore
  highlights: [
    'deploy', 'turret', 'withdraw', 'exchange', 'move', 'hit', 'miss', 'harm', 'wound', 'heal', 'ignite', 'chill', 'shove',
    'defeat', 'destroy', 'refused', 'roundEnd',
  ],
  size: () => SIZE,
  draw(surface, { config, frame, previous, blend }, pixelsPerUnit) {
    const [pen, rules] = [new Pen(surface), rulesOf(config)];
    const easel = { pen, rules, pixelsPerUnit };
    const shown = blend < 1 ? previous : frame;
    pen.at(0, 0, () => {
      pen.scale(pixelsPerUnit);
      pen.wash(0, 0, SIZE.width, SIZE.height, [NIGHT, '#2b161c', NIGHT]);
      for (const seat of [0, 1]) drawHand(easel, shown, seat);
      shown.timeline.forEach((piece, at) => pen.at(7.85, 0.3 + 0.94 * at, () => drawTurn(easel, piece, at === 0)));
      pen.at(ARENA_LEFT, 0, () => drawArena(pen, { rules, previous, frame, blend, pixelsPerTile: pixelsPerUnit }));
    });
  },
  status: (_config, { turn, elapsedMs, result }) => ({
    stage: `Turn ${turn}`,
    clock: formatClock(elapsedMs),
    alert: null,
    result: result && { winner: result.winner },
  }),
  seatStatus(config, { sides }, seat) {
    const [{ hero, clockMs, hand, deck, exchangesLeft }, enemy] = [sides[seat], sides[1 - seat].hero];
    return {
      score: enemy.maxHp - enemy.hp,
      target: enemy.maxHp,
      isOut: hero.hp === 0,
      conditions: [rulesOf(config).byId.get(hero.id)!.name],
      stats: Object.entries({
        HP: hero.hp,
        Clock: formatClock(clockMs),
        Hand: hand.length,
        Deck: deck.length,
        Exchanges: exchangesLeft,
      }).map(([label, value]) => ({ label, value: String(value) })),
    };
  },
  things(config, { pieces, sides }) {
    const nameOf = ({ id }: PieceFrame): string => rulesOf(config).byId.get(id)!.name;
    return [
      ...sides.map(({ hero }, seat) => ({
        field: `sides[${seat}]`,
        label: `Seat ${seat}: ${nameOf(hero)}`,
        group: 'Sides',
        seat,
        area: { ...areaAt([1, hero.at[1]]), width: 2 },
      })),
      ...pieces.map((piece) => ({
        field: `tiles[${piece.at.join()}]`,
        label: `${nameOf(piece)} (${piece.at.join(', ')})`,
        group: piece.seat === null ? 'Terrain' : `Seat ${piece.seat}'s pieces`,
        area: areaAt(piece.at),
      })),
    ];
  },
  areaAt,
  signOf(action) {
    const text = SIGNS[action.split(' ')[0]] ?? '?';
    return { text, isStressed: /[DTWX]/.test(text) };
  },
};

function drawFace({ pen, rules, pixelsPerUnit }: Easel, id: string, width: number, height: number, edge: string): void {
  const { look } = rules.byId.get(id)!;
  pen.box(0, 0, width, height, 0.08, mix(look?.colour ?? NIGHT, NIGHT, 0.6), { colour: edge, width: 0.045 });
  if (look) place(pen, width / 2, height / 2, 0.9 * width, 0, () => stampFigure(pen, look, pixelsPerUnit));
}

function drawTurn(easel: Easel, { id, seat }: PieceFrame, isNow: boolean): void {
  drawFace(easel, id, 0.8, 0.8, SIDES[seat ?? 0].colour);
  if (isNow) easel.pen.polygon([-0.28, 0.24, -0.08, 0.4, -0.28, 0.56], SULPHUR);
}

/** The deck with its size, and then the hand, from the seat's own edge inward. */
function drawHand(easel: Easel, { sides }: BrimstoneFrame, seat: number): void {
  const { pen } = easel;
  const { hand, deck } = sides[seat];
  [null, ...hand].forEach((id, at) => {
    const inward = 0.3 + Math.floor(at / CARD.perRow) * (CARD.height + 0.12);
    pen.at(
      0.3 + (at % CARD.perRow) * (CARD.width + 0.12),
      seat === 1 ? inward : SIZE.height - CARD.height - inward,
      () => {
        if (id === null) paintCardBack(pen, CARD.width, CARD.height);
        else drawFace(easel, id, CARD.width, CARD.height, SIDES[seat].colour);
        if (at === 0) paintNumber(pen, String(deck.length), CARD.width - 0.18, CARD.height - 0.2, 0.22, BONE, true);
      },
    );
  });
}
