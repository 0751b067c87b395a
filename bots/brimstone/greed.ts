// What a play is worth by itself, with no thought of the answer. It reads nothing that a view hides.
import { Strikes } from '../../sim/brimstone/aim.ts';
import type { Battle } from '../../sim/brimstone/battle.ts';
import { distance, distanceToPad, firstOf, has, LANES, TILES } from '../../sim/brimstone/grid.ts';
import { choiceOf, Deed, deedOf, listPlays, otherOf, standOf, WAIT } from '../../sim/brimstone/plays.ts';
import { Stat, type Blueprint } from '../../sim/brimstone/rules.ts';

// In hit points of a unit.
const KILL = 7;
const HERO_POINT = 1.3;
const WIN = 200;
const ALTAR_POINT = 0.6;
const DEPLOY = 10;
const TURRET = 7;

const strikes = new Strikes();
const plays: number[] = [];

export function worthOf(battle: Battle, play: number): number {
  const { actor, seat } = battle;
  const stand = standOf(play);
  switch (deedOf(play)) {
    case Deed.attack:
      return attackWorth(battle, stand, otherOf(play)) + 0.3 * standWorth(battle, battle.blueprintAt(actor), stand);
    case Deed.move:
      return standWorth(battle, battle.blueprintAt(actor), stand);
    case Deed.deploy:
      return DEPLOY + standWorth(battle, battle.rules.blueprints[battle.hands[seat].at(choiceOf(play))], stand);
    case Deed.turret:
      return TURRET + standWorth(battle, battle.rules.blueprints[battle.items[seat].at(choiceOf(play))], stand);
    case Deed.withdraw:
      return 1 - (3 * battle.hp[stand]) / battle.maxHpAt(stand);
    case Deed.exchange:
      return -1;
    default:
      return actor < TILES ? standWorth(battle, battle.blueprintAt(actor), actor) : 0;
  }
}

function attackWorth(battle: Battle, stand: number, target: number): number {
  strikes.plan(battle, battle.actor, stand, target);
  let worth = 0;
  for (let strike = 0; strike < strikes.length; strike++) {
    const place = strikes.places[strike];
    const damage = Math.min(strikes.damage[strike], battle.hp[place]);
    const isLethal = damage === battle.hp[place];
    let gain = damage + (isLethal ? KILL : 0);
    if (place >= TILES) gain = isLethal ? WIN : HERO_POINT * damage;
    else if (has(battle.terrain, place)) gain *= battle.owner[place] === 1 - battle.seat ? ALTAR_POINT : 0.1;
    worth += gain * strikes.chanceOf(strike);
  }
  return worth;
}

/** From about -2 to 0: best in a lane, in range of the hero, and with the nearest enemy at the end of its own range. */
function standWorth(battle: Battle, { stats }: Blueprint, stand: number): number {
  const enemy = 1 - battle.seat;
  const range = stats[Stat.range];
  let nearest = TILES;
  for (let rest = battle.fightersOf(enemy); rest !== 0; rest &= rest - 1) {
    nearest = Math.min(nearest, distance(stand, firstOf(rest)));
  }
  const offRange = nearest === TILES ? 0 : Math.abs(nearest - range);
  return -0.2 * Math.max(0, distanceToPad(stand, enemy) - range) - 0.25 * offRange - (has(LANES, stand) ? 0 : 0.3);
}

/** `random` breaks ties, so that neither side of the board is preferred. */
export function greediestPlay(battle: Battle, random: () => number): number {
  let [best, most, ties] = [WAIT as number, -Infinity, 0];
  listPlays(battle, plays);
  for (let at = 0; at < plays.length; at++) {
    const worth = worthOf(battle, plays[at]);
    if (worth < most) continue;
    ties = worth > most ? 1 : ties + 1;
    most = worth;
    if (ties === 1 || random() * ties < 1) best = plays[at];
  }
  return best;
}
