import type { Knob, KnobValues } from '../core/knobs.ts';
import { EFFECT_NAMES, MAX_ROUND_STEPS, PICKUP_NAMES } from './kinds.ts';
import { MAX_DROP_WEIGHT, type FizzMap } from './maps/map.ts';
import { PACKS, SHIPPED_MAPS } from './maps/shipped.generated.ts';

function whole<Name extends string>(name: Name, value: number, min: number, max: number, meaning: string): Knob<Name> {
  return { name, meaning, default: value, min, max, whole: true };
}

function real<Name extends string>(name: Name, value: number, min: number, max: number, meaning: string): Knob<Name> {
  return { name, meaning, default: value, min, max, whole: false };
}

function weight<Table extends string, Entry extends string>(
  table: Table,
  entry: Entry,
  value: number,
  meaning: string,
): Knob<`${Table}.${Entry}`> {
  return { ...real(`${table}.${entry}`, value, 0, MAX_DROP_WEIGHT, meaning), weightIn: table };
}

const DROP_ALIASES = {
  nothing: ['Nothing', 'None', 'No drop', 'Empty'],
  shaker: ['Shaker', 'Shakers'],
  extraCan: ['Extra Can', 'Extra Cans'],
  iceCube: ['Ice Cube', 'Ice Cubes', 'Ice'],
  cube: ['Surprise Cube', 'Surprise Cubes', 'Surprise', 'Cube', 'Cubes'],
};

type MapKnobName = `drop.${(typeof PICKUP_NAMES)[number]}` | 'hazard.periodSteps' | 'hazard.activeSteps';

/** The knobs whose values a map and its pack bring along. With no pack, a hazard is never active. */
export function knobsOfMap({ pack, dropWeights }: FizzMap): KnobValues<MapKnobName> {
  const timer = PACKS.find(({ id }) => id === pack)?.hazard ?? { ...PACKS[0].hazard, activeSteps: 0 };
  const [nothing, shaker, extraCan, iceCube, cube] = dropWeights;
  return {
    'drop.nothing': nothing,
    'drop.shaker': shaker,
    'drop.extraCan': extraCan,
    'drop.iceCube': iceCube,
    'drop.cube': cube,
    'hazard.periodSteps': timer.periodSteps,
    'hazard.activeSteps': timer.activeSteps,
  };
}

const firstMap = knobsOfMap(SHIPPED_MAPS[0]);

export const KNOBS = [
  real('speed', 3, 0, 30, 'Walking speed, in tiles a second'),
  real('boxSize', 0.7, 0.1, 1, "Side of a player's collision box, in tiles"),
  real('cornerAssist', 0.35, 0, 0.5, 'Largest offset from a lane at which a player is slid into it, in tiles'),
  whole('fuseSteps', 30, 0, 1800, 'Steps from a drop to its burst'),
  whole('foamSteps', 3, 1, 300, 'Steps for which foam is lethal'),
  whole('startCans', 1, 0, 8, 'Cans that a player starts with'),
  whole('startRange', 1, 0, 12, 'Blast range that a player starts with, in tiles'),
  whole('shakerCap', 6, 0, 20, 'Most Shakers that count; each adds a tile of range'),
  whole('extraCanCap', 5, 0, 20, 'Most Extra Cans that count'),
  whole('iceCubeCap', 3, 0, 20, 'Most Ice Cubes that count; the first gives the kick'),
  real('slideSpeed', 6, 0.1, 15, 'Speed of a can kicked with one Ice Cube, in tiles a second'),
  real('slideSpeedPerIceCube', 2, 0, 15, 'Added by each further Ice Cube, up to 15 tiles a second in all'),
  real('waxMultiplier', 0.6, 0, 5, 'Speed factor under Honeycomb Wax'),
  whole('waxSteps', 75, 0, 1800, 'Steps for which Honeycomb Wax lasts'),
  real('coffeeMultiplier', 1.5, 0, 5, 'Speed factor under a Coffee Bean'),
  whole('coffeeSteps', 75, 0, 1800, 'Steps for which a Coffee Bean lasts'),
  whole('glueSteps', 45, 0, 1800, 'Steps for which Glue stops drops'),
  whole('pickupDelaySteps', 8, 0, 1800, "Steps from a block's breaking to its pickup's appearing"),
  ...PICKUP_NAMES.map((name) => ({
    ...weight(
      'drop',
      name,
      firstMap[`drop.${name}`],
      `Weight of ${DROP_ALIASES[name][0]} among a block's drops; from the map`,
    ),
    aliases: DROP_ALIASES[name],
  })),
  ...EFFECT_NAMES.map((name) => weight('cube', name, 1, `Weight of a Surprise Cube's holding ${name}`)),
  whole('hazard.periodSteps', firstMap['hazard.periodSteps'], 1, 1800, "Steps in a hazard's cycle; from the pack"),
  whole(
    'hazard.activeSteps',
    firstMap['hazard.activeSteps'],
    0,
    1800,
    'Lethal steps that end each cycle; from the pack',
  ),
  whole('hazard.warningSteps', 15, 0, 1800, 'Steps of warning before a hazard is lethal'),
  whole('roundSteps', 1800, 1, MAX_ROUND_STEPS, 'Steps after which a round is drawn'),
  whole('suddenDeathSteps', 450, 0, MAX_ROUND_STEPS, "Steps before a round's end at which the ring starts to close"),
  whole('ringSteps', 60, 1, 1800, 'Steps in which one ring closes'),
] as const;

export type FizzKnobs = KnobValues<(typeof KNOBS)[number]['name']>;
