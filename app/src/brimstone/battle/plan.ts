// What the player has chosen so far in a turn. Nothing is played until it is confirmed.
import { Search } from '../../../../bots/brimstone/search.ts';
import { NONE, type Battle } from '../../../../sim/brimstone/battle.ts';
import { pathBetween } from '../../../../sim/brimstone/grid.ts';
import { choiceOf, Deed, deedOf, listPlays, otherOf, playOf, standOf } from '../../../../sim/brimstone/plays.ts';
import type { BrimstoneView } from '../../../../sim/brimstone/view.ts';
import { createRandom } from '../../../../sim/core/random.ts';
import { forecastOf } from './forecast.ts';

export interface Plan {
  /** A card or a turret that is picked up, by its deed and index, or the cards that are marked for an exchange. */
  readonly held: { readonly deed: number; readonly choice: number } | null;
  /** What confirming would play. */
  readonly play: number | null;
  /** The place whose details are shown. */
  readonly inspected: number | null;
}

export const NO_PLAN: Plan = { held: null, play: null, inspected: null };

export function holding(deed: number, choice: number): Plan {
  const play = deed === Deed.exchange && choice !== 0 ? playOf(deed, 0, 0, choice) : null;
  return { held: { deed, choice }, play, inspected: null };
}

/** `deed` says whether `index` is into the hand or the items. */
export function tapCard({ held }: Plan, deed: number, index: number): Plan {
  if (held?.deed === Deed.exchange && deed === Deed.deploy) return holding(Deed.exchange, held.choice ^ (1 << index));
  return held?.deed === deed && held.choice === index ? NO_PLAN : holding(deed, index);
}

/** For choosing where to attack from, until the player does: the most expected damage, and then the shortest walk. */
function meritOf(battle: Battle, play: number): number {
  const expected = forecastOf(battle, play).reduce((total, { percent, damage }) => total + percent * damage, 0);
  return expected - pathBetween(battle.actor, standOf(play), battle.free).length / 100;
}

/** By place: the play that a tap there would plan. */
export function offersOf(battle: Battle, plan: Plan): Map<number, number> {
  const { held, play: planned } = plan;
  const plays = listPlays(battle);
  const offers = new Map<number, number>();
  for (const play of plays) {
    const deed = deedOf(play);
    const isHeld = deed === held?.deed && choiceOf(play) === held.choice && deed !== Deed.exchange;
    if (isHeld || deed === Deed.move) offers.set(standOf(play), play);
  }

  const attacks = plays.filter((play) => deedOf(play) === Deed.attack);
  const stand = planned === null || deedOf(planned) === Deed.wait ? null : standOf(planned);
  const merit = (play: number): number => (standOf(play) === stand ? Infinity : meritOf(battle, play));
  for (const play of attacks) {
    const rival = offers.get(otherOf(play));
    if (rival === undefined || merit(play) > merit(rival)) offers.set(otherOf(play), play);
    // With a target chosen, another tile from which it can be attacked keeps that target.
    const isSameTarget = planned !== null && deedOf(planned) === Deed.attack && otherOf(planned) === otherOf(play);
    if (isSameTarget && play !== planned) offers.set(standOf(play), play);
  }
  return offers;
}

/** The same plan, by identity, if the tap confirms it. With `isOwnTurn` false a tap only inspects. */
export function tapPlace(battle: Battle, plan: Plan, place: number, isOwnTurn: boolean): Plan {
  const offer = isOwnTurn ? offersOf(battle, plan).get(place) : undefined;
  if (offer === plan.play) return plan;
  // A card that was picked up only to be read is put down by a unit's move.
  if (offer !== undefined)
    return { held: deedOf(offer) === plan.held?.deed ? plan.held : null, play: offer, inspected: null };
  if (battle.kind[place] === NONE || place === plan.inspected) return { ...NO_PLAN };
  const withdrawal = playOf(Deed.withdraw, place);
  return {
    held: null,
    play: isOwnTurn && listPlays(battle).includes(withdrawal) ? withdrawal : null,
    inspected: place,
  };
}

/** What the search bot would do, from the player's own view. */
export function hintFor(view: BrimstoneView): Plan {
  const { play } = new Search(createRandom('hint')).choose(view);
  const deed = deedOf(play);
  const isHeld = deed === Deed.deploy || deed === Deed.turret || deed === Deed.exchange;
  return {
    held: isHeld ? { deed, choice: choiceOf(play) } : null,
    play,
    inspected: deed === Deed.withdraw ? standOf(play) : null,
  };
}

/** The kind of the card or turret that is picked up. */
export function heldKind(battle: Battle, { held }: Plan, seat: number): number | null {
  if (held === null || held.deed === Deed.exchange) return null;
  return (held.deed === Deed.turret ? battle.items : battle.hands)[seat].at(held.choice);
}
