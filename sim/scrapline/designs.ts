// What can be built: a chassis, and modules in as many of its slots as the builder likes.

/** By mass, the lightest first. A chassis has one slot more than its index. */
export const CHASSIS_NAMES = ['light', 'medium', 'heavy'] as const;
export const MODULE_NAMES = ['drill', 'blaster', 'lance', 'repair'] as const;

export type ChassisName = (typeof CHASSIS_NAMES)[number];
export type ModuleName = (typeof MODULE_NAMES)[number];

export const LIGHT = 0;
export const HEAVY = 2;

export interface Design {
  /** Its place in `DESIGNS`. Saved states hold it, so the list's order can never change. */
  readonly index: number;
  readonly chassis: number;
  /** In the order of `MODULE_NAMES`. */
  readonly modules: readonly ModuleName[];
  /** As an order names it: a standard rig's name, or else such as "heavy drill lance". */
  readonly name: string;
  /** For people: "Wasp", or "Heavy rig". */
  readonly title: string;
}

const STANDARD_RIGS = {
  prospector: 'light drill',
  wasp: 'light blaster',
  skirmisher: 'light lance',
  miner: 'medium drill drill',
  trooper: 'medium blaster lance',
  gunner: 'medium blaster blaster',
  lancer: 'medium lance lance',
  medic: 'medium repair repair',
  barge: 'heavy drill drill drill',
  juggernaut: 'heavy lance lance lance',
  breaker: 'heavy blaster lance lance',
  bulwark: 'heavy blaster blaster blaster',
} as const;

type StandardRig = keyof typeof STANDARD_RIGS;
const STANDARD_NAMES = Object.keys(STANDARD_RIGS) as StandardRig[];

/** Every choice of at most `slots` modules from `first` on. */
function loadouts(slots: number, first = 0): ModuleName[][] {
  if (slots === 0) return [[]];
  const rest = MODULE_NAMES.slice(first);
  return [[], ...rest.flatMap((name, at) => loadouts(slots - 1, first + at).map((others) => [name, ...others]))];
}

const spell = (chassis: number, modules: readonly ModuleName[]): string =>
  [CHASSIS_NAMES[chassis], ...modules].join(' ');
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const DESIGNS: readonly Design[] = CHASSIS_NAMES.flatMap((_, chassis) =>
  loadouts(chassis + 1).map((modules) => ({ chassis, modules })),
).map(({ chassis, modules }, index) => {
  const standard = STANDARD_NAMES.find((name) => STANDARD_RIGS[name] === spell(chassis, modules));
  const title = capitalised(standard ?? `${CHASSIS_NAMES[chassis]} rig`);
  return { index, chassis, modules, name: standard ?? spell(chassis, modules), title };
});

const BY_SPELLING = new Map(
  DESIGNS.flatMap((design) => [design.name, spell(design.chassis, design.modules)].map((name) => [name, design])),
);

/** From a standard rig's name, or a chassis and then its modules in any order. The words are in lower case. */
export function findDesign([first, ...modules]: readonly string[]): Design | undefined {
  const rank = (name: string): number => MODULE_NAMES.indexOf(name as ModuleName);
  return BY_SPELLING.get([first, ...modules.sort((one, other) => rank(one) - rank(other))].join(' '));
}

export function designNamed(name: StandardRig | `${ChassisName}${string}`): Design {
  const design = findDesign(name.split(' '));
  if (design === undefined) throw new Error(`There is no design "${name}".`);
  return design;
}

export const STANDARD_DESIGNS: readonly Design[] = STANDARD_NAMES.map(designNamed);
