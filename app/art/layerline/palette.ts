export interface Palette {
  readonly wood: readonly string[];
  readonly backplane: string;
  /** Where a shutter can lie. */
  readonly recess: string;
  readonly print: string;
  /** By shutter, round and round, so that neighbours in the stack differ. */
  readonly plates: readonly string[];
  readonly plateEdge: string;
  readonly groove: string;
  /** By channel. */
  readonly cold: readonly string[];
  readonly live: readonly string[];
  readonly brass: string;
  readonly steel: string;
  readonly alarm: string;
  readonly guide: string;
}

export const USUAL: Palette = {
  wood: ['#7a5236', '#5a3a26'],
  backplane: '#1d4a47',
  recess: '#153836',
  print: '#4d807a',
  plates: ['#f5edda', '#c3dcea', '#f0cdbf', '#cfe3c0', '#d9cfe8'],
  plateEdge: '#3a3a34',
  groove: '#141c1d',
  cold: ['#96704f', '#5f8593'],
  live: ['#ffd23f', '#62ecff'],
  brass: '#e3b04b',
  steel: '#8d9799',
  alarm: '#ff5a48',
  guide: '#ffffff',
};

export const HIGH_CONTRAST: Palette = {
  ...USUAL,
  wood: ['#3a3a3a', '#3a3a3a'],
  backplane: '#000000',
  recess: '#000000',
  print: '#b8b8b8',
  plates: ['#ffffff', '#cfe8ff', '#ffdccf'],
  plateEdge: '#000000',
  groove: '#000000',
  cold: ['#858585', '#858585'],
  live: ['#ffee00', '#00ffff'],
  brass: '#ffc400',
  steel: '#757575',
};
