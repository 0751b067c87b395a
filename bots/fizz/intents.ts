/** Why a tier is doing what it does, as its notes put it. */
export const INTENTS = {
  roam: 'Roaming',
  dig: 'Going to dig',
  collect: 'Going for a pickup',
  hunt: 'Closing in on a rival',
  ring: 'Keeping ahead of the ring',
  flee: 'Getting out of danger',
  dropToDig: 'Digging with a can, and taking cover',
  attack: 'Attacking with a can, and taking cover',
  finish: "Shutting a rival's last way out",
  trap: 'Going to spring a trap',
  kickAt: 'Kicking a can at a rival',
  kickOut: 'Kicking its way out',
  lastStand: 'Sees no safe place; playing for time',
};

export type Intent = keyof typeof INTENTS;
