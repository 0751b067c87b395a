// A piece's numbers are worked out from what stands on the board now, so a bonus cannot outlive its source.
import type { Battle } from './battle.ts';
import { firstOf, has, NEUTRAL, within } from './grid.ts';
import { Stat, When, type Blueprint, type Modifier } from './rules.ts';

/** Of the unit or turret on `tile`, were it to stand on `stand`. `situation` is a sum of `When`s. */
export function statAt(battle: Battle, tile: number, stat: number, stand = tile, situation = When.always): number {
  return statOf(battle, battle.blueprintAt(tile), battle.owner[tile], stat, stand, situation, tile);
}

/** The same for one that need not be on the board yet. `ownTile` is where it is, so that it does not help itself. */
export function statOf(
  battle: Battle,
  blueprint: Blueprint,
  seat: number,
  stat: number,
  stand: number,
  situation = When.always,
  ownTile = stand,
): number {
  let value = blueprint.stats[stat] + sum(blueprint.conditional, stat, situation, true);
  const items = battle.items[seat];
  for (let at = 0; at < items.length; at++) {
    const { role, auras } = battle.rules.blueprints[items.at(at)];
    if (role === 'charm') value += sum(auras, stat, situation, false);
  }
  const friendly = battle.tilesHeldBy(seat) | battle.tilesHeldBy(NEUTRAL);
  for (let rest = battle.auraSources & friendly & ~(1 << ownTile); rest !== 0; rest &= rest - 1) {
    const source = firstOf(rest);
    value += sum(battle.blueprintAt(source).auras, stat, situation, has(within(stand, 1), source));
  }
  if (stat === Stat.aim || stat === Stat.dodge) return value;
  if (stat === Stat.move && blueprint.role !== 'unit') return 0;
  return Math.max(stat === Stat.delay || stat === Stat.range ? 1 : 0, value);
}

function sum(modifiers: readonly Modifier[], stat: number, situation: number, isBeside: boolean): number {
  let total = 0;
  for (let at = 0; at < modifiers.length; at++) {
    const modifier = modifiers[at];
    if (modifier.stat !== stat || (modifier.when & situation) === 0) continue;
    if (isBeside || modifier.passive.who === 'side') total += modifier.amount;
  }
  return total;
}
