import { Strikes } from '../../../../sim/brimstone/aim.ts';
import type { Battle } from '../../../../sim/brimstone/battle.ts';
import { Deed, deedOf, otherOf, standOf } from '../../../../sim/brimstone/plays.ts';

interface Forecast {
  readonly place: number;
  readonly name: string;
  readonly percent: number;
  readonly needs: number;
  readonly damage: number;
  readonly isLethal: boolean;
}

/** Each strike of a play, as the rules will roll it. Empty for a play that is no attack. */
export function forecastOf(battle: Battle, play: number | null): Forecast[] {
  if (play === null || deedOf(play) !== Deed.attack) return [];
  const strikes = new Strikes().plan(battle, battle.actor, standOf(play), otherOf(play));
  return Array.from(strikes.places.subarray(0, strikes.length), (place, at) => ({
    place,
    name: battle.blueprintAt(place).name,
    percent: Math.round(100 * strikes.chanceOf(at)),
    needs: strikes.needs[at],
    damage: strikes.damage[at],
    isLethal: strikes.damage[at] >= battle.hp[place],
  }));
}
