// What a commander does.
import type { Battle } from '../battle.ts';
import { nextIndex } from '../dice.ts';
import { has, padOf } from '../grid.ts';
import { Stat } from '../rules.ts';
import { statAt } from '../stats.ts';
import { walk } from './combat.ts';
import { book, delayAt } from './timeline.ts';

export function draw(battle: Battle, seat: number): void {
  const [hand, deck] = [battle.hands[seat], battle.decks[seat]];
  if (deck.length === 0 || hand.length >= battle.rules.knobs.handCapacity) return;
  const kind = deck.take(0);
  hand.add(kind);
  battle.note('draw', padOf(seat), { kind });
}

export function deploy(battle: Battle, card: number, entry: number, stand: number): void {
  const { seat } = battle;
  const kind = battle.hands[seat].take(card);
  if (battle.shown[seat].indexOf(kind) < 0) battle.shown[seat].add(kind);
  battle.put(entry, kind, seat);
  battle.note('deploy', entry);
  walk(battle, entry, stand);
  bookFirstTurn(battle, stand);
}

export function deployTurret(battle: Battle, item: number, tile: number): void {
  battle.put(tile, battle.items[battle.seat].take(item), battle.seat);
  battle.note('turret', tile);
  bookFirstTurn(battle, tile);
}

function bookFirstTurn(battle: Battle, tile: number): void {
  book(battle, tile, Math.max(1, delayAt(battle, tile) - statAt(battle, tile, Stat.haste)));
}

export function withdraw(battle: Battle, tile: number): void {
  battle.note('withdraw', tile);
  battle.hands[battle.seat].add(battle.kind[tile]);
  battle.clear(tile);
}

/** The new cards are drawn before the old are shuffled in, so one comes back only if the deck runs short. */
export function exchange(battle: Battle, chosen: number): void {
  const { seat } = battle;
  const [hand, deck] = [battle.hands[seat], battle.decks[seat]];
  const given: number[] = [];
  for (let card = hand.length - 1; card >= 0; card--) if (has(chosen, card)) given.push(hand.take(card));
  battle.exchangesLeft[seat]--;
  battle.note('exchange', padOf(seat), { amount: given.length });
  const fresh = Math.min(given.length, deck.length);
  for (let drawn = 0; drawn < fresh; drawn++) draw(battle, seat);
  for (const kind of given) deck.add(kind, nextIndex(battle, deck.length + 1));
  for (let drawn = fresh; drawn < given.length; drawn++) draw(battle, seat);
}
