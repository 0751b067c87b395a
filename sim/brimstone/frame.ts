import type { Frame, Point } from '../core/game.ts';
import { Count, type Battle, type Ending, type Pile } from './battle.ts';
import { formatCommand } from './command.ts';
import { eventsOf, type BrimstoneEvent } from './events.ts';
import { NEUTRAL, padOf, pointOf, tilesOf } from './grid.ts';
import { HIDDEN } from './happenings.ts';
import { commandOf, listPlays } from './plays.ts';
import { comingTurns } from './stages/timeline.ts';
import type { BrimstoneView } from './view.ts';

const SHOWN_TURNS = 8;

export interface PieceFrame {
  readonly id: string;
  /** Null for terrain that takes no side. */
  readonly seat: number | null;
  /** A hero's is (1.5, 6) at the bottom and (1.5, -1) at the top. */
  readonly at: Point;
  /** Both are 0 for terrain that cannot be destroyed. */
  readonly hp: number;
  readonly maxHp: number;
  readonly burning: number;
}

export interface SideFrame {
  readonly hero: PieceFrame;
  readonly clockMs: number;
  readonly exchangesLeft: number;
  /** Null for each card that the viewer may not see. The deck is in the order of the set, and not its own. */
  readonly hand: readonly (string | null)[];
  readonly deck: readonly (string | null)[];
  readonly items: readonly string[];
  readonly shown: readonly string[];
}

export interface BrimstoneFrame extends Frame {
  readonly turn: number;
  readonly elapsedMs: number;
  readonly pieces: readonly PieceFrame[];
  readonly sides: readonly SideFrame[];
  /** Whose turns come next, this one first. Empty once the battle is over. */
  readonly timeline: readonly PieceFrame[];
  /** The viewer's commands, while it is the side to act. */
  readonly legal: readonly string[];
  readonly result: { readonly winner: number | null; readonly ending: Ending } | null;
  readonly events: readonly BrimstoneEvent[];
}

export function frame(view: BrimstoneView): BrimstoneFrame {
  const { battle } = view;
  const { ending, winner, counts } = battle;
  const idsOf = (pile: Pile): string[] => pile.list().map((kind) => battle.rules.blueprints[kind].id);
  const cardsOf = (pile: Pile): (string | null)[] =>
    pile.at(0) === HIDDEN ? pile.list().map(() => null) : idsOf(pile);
  const plays = ending === null && view.seat === battle.seat ? listPlays(battle) : [];
  return {
    step: counts[Count.step],
    turn: counts[Count.turn],
    elapsedMs: counts[Count.elapsedMs],
    pieces: tilesOf(battle.occupied).map((tile) => pieceAt(battle, tile)),
    sides: [0, 1].map((seat) => ({
      hero: pieceAt(battle, padOf(seat)),
      clockMs: battle.clockMs[seat],
      exchangesLeft: battle.exchangesLeft[seat],
      hand: cardsOf(battle.hands[seat]),
      deck: cardsOf(battle.decks[seat]),
      items: idsOf(battle.items[seat]),
      shown: idsOf(battle.shown[seat]),
    })),
    timeline: comingTurns(battle, SHOWN_TURNS).map((place) => pieceAt(battle, place)),
    legal: plays.map((play) => formatCommand(commandOf(battle, play))),
    result: ending === null ? null : { winner, ending },
    events: eventsOf(view),
  };
}

function pieceAt(battle: Battle, place: number): PieceFrame {
  return {
    id: battle.blueprintAt(place).id,
    seat: battle.owner[place] === NEUTRAL ? null : battle.owner[place],
    at: pointOf(place),
    hp: battle.hp[place],
    maxHp: battle.maxHpAt(place),
    burning: battle.burning[place],
  };
}
