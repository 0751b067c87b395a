import type { Badge } from '../core/badges.ts';

export const NIGHT = '#17111d';
export const INK = '#120c16';
export const BONE = '#f4e9d4';
export const SULPHUR = '#f7cf4a';
export const EMBER = '#ff7a33';
export const BLOOD = '#ff5d55';
export const LIFE = '#7fe39a';
export const FROST = '#a5e8ff';
export const STONES = ['#40354a', '#392f43'];

/** By seat. The badge holds a piece's hit points, so colour is never the only clue. */
export const SIDES: readonly { readonly colour: string; readonly deep: string; readonly badge: Badge }[] = [
  { colour: '#4cc3ff', deep: '#12517d', badge: 'circle' },
  { colour: '#ff6a5c', deep: '#8f1f26', badge: 'square' },
];
