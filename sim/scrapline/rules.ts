import type { ScraplineConfig } from './config.ts';
import { CHASSIS_NAMES, DESIGNS, type Design, type ModuleName } from './designs.ts';
import type { ScraplineKnobs } from './knobs.ts';

/** The drive that one tile takes. A rig gains its speed in these units every tick. */
export const DRIVE_PER_TILE = 100;

/** A design with the numbers that the knobs give it. */
export interface Blueprint {
  readonly design: Design;
  readonly chassis: number;
  readonly cost: number;
  readonly buildTicks: number;
  readonly hitPoints: number;
  readonly drivePerTick: number;
  readonly drills: number;
  readonly hold: number;
  readonly repairs: number;
  /** Each is 0 for a rig without that weapon. */
  readonly blasterRange: number;
  readonly lanceRange: number;
  /** The longer of the two. */
  readonly reach: number;
  /** Of all its weapons of that kind, by the target's chassis. */
  readonly blasterDamage: readonly number[];
  readonly lanceDamage: readonly number[];
}

export interface Rules {
  readonly config: ScraplineConfig;
  readonly knobs: ScraplineKnobs;
  /** By a design's index. */
  readonly blueprints: readonly Blueprint[];
}

const known = new WeakMap<ScraplineConfig, Rules>();

export function rulesOf(config: ScraplineConfig): Rules {
  let rules = known.get(config);
  if (rules === undefined) {
    const { knobs } = config;
    rules = { config, knobs, blueprints: DESIGNS.map((design) => blueprintOf(design, knobs)) };
    known.set(config, rules);
  }
  return rules;
}

function blueprintOf(design: Design, knobs: ScraplineKnobs): Blueprint {
  const { chassis, modules } = design;
  const name = CHASSIS_NAMES[chassis];
  const count = (wanted: ModuleName): number => modules.filter((module) => module === wanted).length;
  const damageOf = (weapon: 'blaster' | 'lance'): number[] =>
    (['vsLight', 'vsMedium', 'vsHeavy'] as const).map(
      (target) => count(weapon) * Math.round(knobs[`${weapon}.damage`] * knobs[`${weapon}.${target}`]),
    );
  const cost = knobs[`${name}.cost`] + modules.length * knobs.moduleCost;
  const blasterRange = count('blaster') > 0 ? knobs['blaster.range'] : 0;
  const lanceRange = count('lance') > 0 ? knobs['lance.range'] : 0;
  return {
    design,
    chassis,
    cost,
    buildTicks: Math.ceil(cost / knobs.buildDivisor),
    hitPoints: knobs[`${name}.hitPoints`],
    drivePerTick: Math.round(knobs[`${name}.speed`] * DRIVE_PER_TILE),
    drills: count('drill'),
    hold: count('drill') * knobs.drillHold,
    repairs: count('repair'),
    blasterRange,
    lanceRange,
    reach: Math.max(blasterRange, lanceRange),
    blasterDamage: damageOf('blaster'),
    lanceDamage: damageOf('lance'),
  };
}

/** What all its weapons that reach so far do to a target of that chassis. */
export function damageAt(shooter: Blueprint, chassis: number, range: number): number {
  return (
    (range <= shooter.blasterRange ? shooter.blasterDamage[chassis] : 0) +
    (range <= shooter.lanceRange ? shooter.lanceDamage[chassis] : 0)
  );
}
