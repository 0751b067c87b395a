import type { Badge } from '../core/badges.ts';

export const SPACE = '#0d111b';
export const DECK = '#141a28';
export const GRID_LINE = '#1b2334';
export const OUTLINE = '#070a11';
export const WHITE = '#ffffff';
export const STEEL = '#c6cfdd';

/** All that can be spent is this colour, in the ground, on a rig and in a wreck, and nothing else is. */
export const ENERGY = '#c4ff5e';
export const ENERGY_SHADE = '#6fb52a';
export const HUSK = '#4a5750';

export const ROCK = { side: '#2a2f3d', top: '#4b5163', light: '#646b80' };
export const WRECK = { plate: '#a39a94', shade: '#6b6260' };
export const FIRE = '#ffe9b0';
export const ALARM = '#ff3b4e';
export const MEND = '#f3fff6';

export interface Team {
  readonly colour: string;
  readonly light: string;
  readonly dark: string;
  readonly badge: Badge;
}

/** Blue and orange stay apart in every common kind of colour blindness. */
export const TEAMS: readonly Team[] = [
  { colour: '#3fa9ff', light: '#b5e0ff', dark: '#143e69', badge: 'circle' },
  { colour: '#ff8534', light: '#ffd3ad', dark: '#6b2e0b', badge: 'square' },
];
