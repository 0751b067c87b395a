import type { Random } from '../core/random.ts';
import type { Battle } from './battle.ts';
import { LOADOUT_CARDS } from './data/card-set.ts';
import { drawKey, shuffle } from './dice.ts';
import { firstOf, SEATS } from './grid.ts';
import { HIDDEN, type Happening } from './happenings.ts';
import { unitsOf } from './plays.ts';

/** A battle in memory of its own, from which all that is secret has been wiped. */
export interface BrimstoneView {
  /** Null for a spectator, who sees both hands, but no deck's order and no coming roll. */
  readonly seat: number | null;
  readonly battle: Battle;
}

export function view(state: Battle, viewer: number | 'all'): BrimstoneView {
  const battle = state.clone();
  const isOpen = (seat: number): boolean => viewer === 'all' || viewer === seat;
  battle.key.fill(0);
  for (let seat = 0; seat < SEATS; seat++) {
    const [hand, deck] = [battle.hands[seat], battle.decks[seat]];
    if (isOpen(seat)) deck.fill(deck.list().sort((one, other) => one - other));
    else for (const pile of [hand, deck]) pile.fill(pile.list().fill(HIDDEN));
  }
  battle.happenings = (state.happenings ?? []).map((one) => (isOpen(one.seat) ? one : asOverheard(one)));
  return { seat: viewer === 'all' ? null : viewer, battle };
}

/** Why a command was refused can tell what is in a hand. */
function asOverheard(happening: Happening): Happening {
  if (happening.type === 'draw') return { ...happening, kind: HIDDEN };
  return happening.type === 'refused' ? { ...happening, cause: undefined } : happening;
}

/**
 * A battle that fits the view. The other side holds the cards that it has shown, and for the rest any of the set.
 * Which of them are in its hand, the order of both decks and the dice are all drawn from `random`.
 */
export function sample({ seat: viewer, battle: seen }: BrimstoneView, random: Random, into?: Battle): Battle {
  const battle = seen.clone(into);
  drawKey(battle, random);
  for (let seat = 0; seat < SEATS; seat++) {
    const [hand, deck] = [battle.hands[seat], battle.decks[seat]];
    const isOpen = viewer === null || viewer === seat;
    const cards = shuffle(isOpen ? deck.list() : guessHeldCards(battle, seat, random), random);
    if (!isOpen) hand.fill(cards.splice(0, hand.length));
    deck.fill(cards);
  }
  return battle;
}

function guessHeldCards(battle: Battle, seat: number, random: Random): number[] {
  const cards = battle.shown[seat].list();
  while (cards.length < LOADOUT_CARDS) {
    const kind = Math.floor(random() * battle.rules.cardCount);
    if (!cards.includes(kind)) cards.push(kind);
  }
  for (let rest = unitsOf(battle, seat); rest !== 0; rest &= rest - 1) {
    cards.splice(cards.indexOf(battle.kind[firstOf(rest)]), 1);
  }
  return cards;
}
