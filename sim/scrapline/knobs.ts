import type { Knob, KnobValues } from '../core/knobs.ts';

/** The most tiles that a rig can cover in a tick. */
export const MAX_STRIDES = 4;
export const MAX_FLEET = 64;
export const MAX_TICKS = 2000;
const MAX_ENERGY = 10_000;
const MAX_HIT_POINTS = 10_000;
const MAX_RANGE = 46;

const whole = <Name extends string>(
  name: Name,
  value: number,
  min: number,
  max: number,
  meaning: string,
): Knob<Name> => ({
  name,
  meaning,
  default: value,
  min,
  max,
  whole: true,
});

const decimal = <Name extends string>(name: Name, value: number, max: number, meaning: string): Knob<Name> => ({
  ...whole(name, value, 0, max, meaning),
  whole: false,
});

export const KNOBS = [
  whole('ticks', 300, 1, MAX_TICKS, 'Ticks until the tiebreaks decide'),
  whole('hqHitPoints', 500, 1, MAX_HIT_POINTS, "An HQ's hit points, which nothing restores"),
  whole('startingBank', 150, 0, MAX_ENERGY, 'Energy in each bank at the start'),
  whole('trickle', 1, 0, 100, 'Energy that each HQ makes in a tick'),
  whole('homeNode', 600, 0, MAX_ENERGY, "Energy in each of a side's two home nodes"),
  whole('flankNode', 600, 0, MAX_ENERGY, 'Energy in each of the two outer nodes of the centre line'),
  whole('coreNode', 450, 0, MAX_ENERGY, 'Energy in each of the two nodes at the very centre'),
  decimal('salvageRate', 0.6, 2, "The share of a rig's cost that its wreck leaves as scrap"),
  whole('drillRate', 5, 0, 100, 'Energy that a drill mines in a tick'),
  whole('drillHold', 30, 0, 1000, 'Cargo that a rig holds for each drill'),
  whole('transferLimit', 30, 0, 1000, 'The most cargo that a rig hands over in a tick'),
  whole('fleetCap', 16, 0, MAX_FLEET, 'The most rigs and build ghosts that a side may have'),
  whole('buildDivisor', 10, 1, 1000, 'A rig takes its cost over this many ticks to build, rounded up'),
  whole('moduleCost', 20, 0, 1000, 'Energy for each module'),
  whole(
    'collisionDamage',
    40,
    0,
    MAX_HIT_POINTS,
    'Damage to the survivor of a collision, for each rig that it crushes',
  ),
  whole('repairRate', 10, 0, 1000, 'Hit points that a repair module restores in a tick'),
  whole('repairCost', 2, 0, 1000, 'Energy from the bank for each repair module in each tick of work'),
  whole('repairLockout', 5, 0, MAX_TICKS, 'Ticks in which a damaged rig cannot be repaired, that of the hit included'),
  whole('light.cost', 20, 1, 1000, 'Energy for a light chassis, which has one slot'),
  whole('light.hitPoints', 48, 1, MAX_HIT_POINTS, 'Hit points of a light rig'),
  decimal('light.speed', 1.15, MAX_STRIDES, 'Tiles a tick for a light rig'),
  whole('medium.cost', 30, 1, 1000, 'Energy for a medium chassis, which has two slots'),
  whole('medium.hitPoints', 100, 1, MAX_HIT_POINTS, 'Hit points of a medium rig'),
  decimal('medium.speed', 1, MAX_STRIDES, 'Tiles a tick for a medium rig'),
  whole('heavy.cost', 60, 1, 1000, 'Energy for a heavy chassis, which has three slots'),
  whole('heavy.hitPoints', 170, 1, MAX_HIT_POINTS, 'Hit points of a heavy rig'),
  decimal('heavy.speed', 0.38, MAX_STRIDES, 'Tiles a tick for a heavy rig'),
  whole('blaster.damage', 16, 0, 1000, 'Damage of a blaster, before the multiplier'),
  whole('blaster.range', 4, 1, MAX_RANGE, 'Tiles that a blaster reaches'),
  decimal('blaster.vsLight', 1, 10, "A blaster's multiplier against a light rig"),
  decimal('blaster.vsMedium', 0.5, 10, "A blaster's multiplier against a medium rig"),
  decimal('blaster.vsHeavy', 0.25, 10, "A blaster's multiplier against a heavy rig or an HQ"),
  whole('lance.damage', 24, 0, 1000, 'Damage of a lance, before the multiplier'),
  whole('lance.range', 3, 1, MAX_RANGE, 'Tiles that a lance reaches'),
  decimal('lance.vsLight', 0.5, 10, "A lance's multiplier against a light rig"),
  decimal('lance.vsMedium', 0.75, 10, "A lance's multiplier against a medium rig"),
  decimal('lance.vsHeavy', 1, 10, "A lance's multiplier against a heavy rig or an HQ"),
] as const;

export type ScraplineKnobs = KnobValues<(typeof KNOBS)[number]['name']>;
