import type { Rule } from './rule-use.ts';

export const BOARDS_IN_A_MODULE = 12;
export const LESSON_NAME = 'lesson';

export interface Module {
  readonly title: string;
  /** The one that it brings in. */
  readonly rule: Rule | null;
  /** For the player, before its first board. */
  readonly about: string;
}

export const MODULES: readonly Module[] = [
  { title: 'First Light', rule: null, about: 'Every shutter has two faces. Flip them until power reaches the lamp.' },
  {
    title: 'Under/Over',
    rule: 'cover',
    about: 'A shutter cannot swing while a higher one is in its way. Some must move, and then move back.',
  },
  { title: 'Branch', rule: 'splitter', about: 'A splitter sends power two ways. Every lamp must be lit at once.' },
  { title: 'Direction', rule: 'diode', about: 'A diode passes power only the way that its arrow points.' },
  {
    title: 'Crossing',
    rule: 'bridge',
    about: 'At a bridge two traces cross without touching. Power goes straight on.',
  },
  { title: 'Relay', rule: 'relay', about: 'A hinge with a square hood is free only while the square relay has power.' },
  {
    title: 'Dual Feed',
    rule: 'feeds',
    about: 'Round lamps take the solid line, and diamond lamps the double one. The two never join.',
  },
  { title: 'Synthesis', rule: null, about: 'Nothing new, and everything at once. Take your time.' },
];

/** Such as "3-07". Both count from 0. */
export const boardName = (module: number, place: number): string =>
  `${module + 1}-${String(place + 1).padStart(2, '0')}`;
