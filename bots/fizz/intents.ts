/** Why a tier is doing what it does, as its notes put it. */
export const INTENTS = {
  roam: 'Roaming',
  dig: 'Going to dig',
  collect: 'Going for a pickup',
  hunt: 'Closing in on a rival',
  ring: 'Keeping ahead of the ring',
  flee: 'Getting out of danger',
  dropToDig: 'Dropped a can to dig; taking cover',
  attack: 'Dropped a can at a rival; taking cover',
  finish: 'Dropped a can that leaves a rival no way out',
  trap: 'Going to spring a trap',
  kickAt: 'Kicking a can at a rival',
  kickOut: 'Kicking its way out',
  lastStand: 'Sees no safe place; playing for time',
};

export type Intent = keyof typeof INTENTS;
