import { Count, type Battle } from '../battle.ts';
import { firstOf, padOf, TILES } from '../grid.ts';
import { Stat } from '../rules.ts';
import { statAt } from '../stats.ts';

export function delayAt(battle: Battle, place: number): number {
  return place < TILES ? statAt(battle, place, Stat.delay) : battle.rules.knobs.commanderDelay;
}

/** Of two due on one tick the earlier booking acts first, and a commander books before the piece that it deployed. */
export function book(battle: Battle, place: number, delay: number): void {
  battle.due[place] = battle.counts[Count.tick] + delay;
  battle.booked[place] = 2 * battle.counts[Count.turn] + (place < TILES ? 1 : 0);
}

/** The places that take turns. */
const actorsOf = (battle: Battle): number => battle.fightersOf(0) | battle.fightersOf(1) | (3 << padOf(0));

function nextActor(battle: Battle): number {
  const { due, booked } = battle;
  let next = padOf(0);
  for (let rest = actorsOf(battle); rest !== 0; rest &= rest - 1) {
    const place = firstOf(rest);
    if (due[place] < due[next] || (due[place] === due[next] && booked[place] < booked[next])) next = place;
  }
  return next;
}

/** The places of the next `count` turns, this one first, were everybody to wait. */
export function comingTurns(battle: Battle, count: number): number[] {
  const ahead = battle.clone();
  return Array.from({ length: battle.ending === null ? count : 0 }, () => {
    const { actor } = ahead;
    book(ahead, actor, delayAt(ahead, actor));
    passTurn(ahead);
    return actor;
  });
}

export function passTurn(battle: Battle): void {
  const next = nextActor(battle);
  battle.counts[Count.actor] = next;
  battle.counts[Count.tick] = battle.due[next];
  battle.counts[Count.turn]++;
}
