// What a unit does, and what comes of it.
import { Strikes } from '../aim.ts';
import type { Battle } from '../battle.ts';
import { DIE_SIDES, nextIndex } from '../dice.ts';
import { distance, firstOf, has, isOnGrid, pathBetween, tileAt, TILES, within, xOf, yOf } from '../grid.ts';
import { Stat } from '../rules.ts';
import { statAt } from '../stats.ts';

const strikes = new Strikes();

export function walk(battle: Battle, from: number, to: number): void {
  if (from === to) return;
  if (battle.happenings) battle.note('move', from, { path: pathBetween(from, to, battle.free) });
  battle.shift(from, to);
}

export function attack(battle: Battle, from: number, stand: number, aimedAt: number): void {
  strikes.plan(battle, from, stand, aimedAt);
  walk(battle, from, stand);
  for (let strike = 0; strike < strikes.length; strike++) {
    const [place, needs] = [strikes.places[strike], strikes.needs[strike]];
    const die = 1 + nextIndex(battle, DIE_SIDES);
    const amount = strikes.damage[strike] + (die === DIE_SIDES ? battle.rules.knobs.criticalDamage : 0);
    if (battle.happenings) {
      const target = { place, kind: battle.kind[place], die, needs };
      battle.note(die < needs ? 'miss' : 'hit', stand, die < needs ? { target } : { target, amount });
    }
    if (die >= needs) land(battle, stand, place, amount);
    else if (strikes.isChain) break;
  }
}

function land(battle: Battle, attacker: number, place: number, amount: number): void {
  wound(battle, place, amount);
  heal(battle, attacker, statAt(battle, attacker, Stat.leech));
  if (place >= TILES || has(battle.terrain, place)) return;
  if (distance(attacker, place) === 1) harm(battle, attacker, statAt(battle, place, Stat.thorns), 'thorns');
  if (battle.hp[place] === 0) return;

  const burn = statAt(battle, attacker, Stat.burn);
  if (burn > battle.burning[place]) {
    battle.burning[place] = burn;
    battle.note('ignite', place, { amount: burn });
  }
  const chill = statAt(battle, attacker, Stat.chill);
  if (chill > 0) {
    battle.due[place] += chill;
    battle.note('chill', place, { amount: chill });
  }
  if (battle.blueprintAt(place).role === 'unit') shove(battle, attacker, place);
}

function shove(battle: Battle, attacker: number, from: number): void {
  const [across, down] = [Math.sign(xOf(from) - xOf(attacker)), Math.sign(yOf(from) - yOf(attacker))];
  let to = from;
  for (let left = statAt(battle, attacker, Stat.shove); left > 0; left--) {
    const [x, y] = [xOf(to) + across, yOf(to) + down];
    if (!isOnGrid(x, y) || !has(battle.free, tileAt(x, y))) break;
    to = tileAt(x, y);
  }
  if (to === from) return;
  battle.note('shove', from, { path: [from, to] });
  battle.shift(from, to);
}

/** At the end of a piece's own turn. */
export function burnAndMend(battle: Battle, tile: number): void {
  harm(battle, tile, battle.burning[tile], 'burning');
  if (battle.burning[tile] > 0) battle.burning[tile]--;
  heal(battle, tile, statAt(battle, tile, Stat.regen));
}

/** A burst may bring down more, so this goes on in waves, each of which falls at once. */
export function removeFallen(battle: Battle): void {
  for (let fallen = fallenOf(battle); fallen !== 0; fallen = fallenOf(battle)) {
    for (let rest = fallen & ~battle.terrain; rest !== 0; rest &= rest - 1) burst(battle, firstOf(rest));
    for (let rest = fallen; rest !== 0; rest &= rest - 1) remove(battle, firstOf(rest));
  }
}

function fallenOf(battle: Battle): number {
  let fallen = 0;
  for (let rest = battle.occupied; rest !== 0; rest &= rest - 1) {
    const tile = firstOf(rest);
    if (battle.hp[tile] === 0 && battle.maxHpAt(tile) > 0) fallen |= 1 << tile;
  }
  return fallen;
}

function burst(battle: Battle, tile: number): void {
  const amount = statAt(battle, tile, Stat.burst);
  for (let rest = within(tile, 1) & battle.fightersOf(1 - battle.owner[tile]); rest !== 0; rest &= rest - 1) {
    harm(battle, firstOf(rest), amount, 'a death burst');
  }
}

function remove(battle: Battle, tile: number): void {
  const [{ role, kind }, seat] = [battle.blueprintAt(tile), battle.owner[tile]];
  battle.note(role === 'terrain' ? 'destroy' : 'defeat', tile);
  battle.clear(tile);
  if (role !== 'unit') return;
  const deck = battle.decks[seat];
  deck.add(kind, nextIndex(battle, deck.length + 1));
}

/** Damage that takes no roll and ignores armour. */
function harm(battle: Battle, place: number, amount: number, cause: string): void {
  if (amount === 0 || battle.hp[place] === 0) return;
  battle.note('harm', place, { amount, cause });
  wound(battle, place, amount);
}

function wound(battle: Battle, place: number, amount: number): void {
  battle.hp[place] = Math.max(0, battle.hp[place] - amount);
  if (battle.hp[place] > 0) battle.note('wound', place, { amount: battle.hp[place] });
}

function heal(battle: Battle, tile: number, most: number): void {
  const amount = Math.min(most, battle.maxHpAt(tile) - battle.hp[tile]);
  if (amount <= 0 || battle.hp[tile] === 0) return;
  battle.hp[tile] += amount;
  battle.note('heal', tile, { amount });
}
