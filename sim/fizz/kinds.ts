// The game's small enumerations. Their numbers are in saved states, so they may only be added to.

export const MAX_SEATS = 4;
/** A best of 5 with its two replayed draws. */
export const MAX_ROUNDS = 7;
/** Leaves room for the longest fuse in a 16-bit step. */
export const MAX_ROUND_STEPS = 18_000;

export const Terrain = { Floor: 0, Hazard: 1, Solid: 2, Closed: 3, Block: 4 } as const;
export const TERRAIN_NAMES = ['floor', 'hazard', 'solid', 'closed', 'block'] as const;

/** In the order of a map's drop weights. */
export const Pickup = { None: 0, Shaker: 1, ExtraCan: 2, IceCube: 3, Cube: 4 } as const;
export const PICKUP_NAMES = ['nothing', 'shaker', 'extraCan', 'iceCube', 'cube'] as const;

/** What a Surprise Cube may hold. The three upgrades come in the order of their pickups. */
export const Effect = { Shaker: 0, ExtraCan: 1, IceCube: 2, Coffee: 3, Wax: 4, Glue: 5 } as const;
export const EFFECT_NAMES = ['shaker', 'extraCan', 'iceCube', 'coffee', 'wax', 'glue'] as const;

/** A self-kill is by foam from none but the player's own cans. */
export const Fate = { Alive: 0, Knockout: 1, SelfKill: 2, Hazard: 3, Ring: 4 } as const;
export const FATE_NAMES = ['alive', 'knockout', 'selfKill', 'hazard', 'ring'] as const;

/** A round with a winner ends by the fate of the last to die, and shares its number. */
export const Ending = { None: 0, Mutual: 5, Timeout: 6 } as const;
export const ENDING_NAMES = ['none', 'knockout', 'selfKill', 'hazard', 'ring', 'mutual', 'timeout'] as const;

export const Phase = { Playing: 0, RoundOver: 1, MatchOver: 2 } as const;
export const PHASE_NAMES = ['playing', 'roundOver', 'matchOver'] as const;

export const NOBODY = -1;

/** The seats in a mask that has a bit for each. */
export function seatsIn(mask: number): number[] {
  return [0, 1, 2, 3].filter((seat) => mask & (1 << seat));
}
