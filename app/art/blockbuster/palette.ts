export const WOOD = '#e9c68f';
export const CREAM = '#fff4dc';
export const GOLD = '#ffc233';
export const RED = '#e8452f';
export const BLUE = '#2f7fd6';
export const INK = '#3a2418';

/** Poster paints, each with the trim that goes with it. Gold is kept for the landmarks. */
export const PAINTS = [
  { main: '#e8553c', trim: CREAM },
  { main: '#3a8be0', trim: CREAM },
  { main: '#3fae6a', trim: CREAM },
  { main: '#8e6bd0', trim: CREAM },
  { main: '#22b0b4', trim: '#f4715a' },
  { main: '#ee7fa6', trim: CREAM },
];
export const LANDMARK_PAINT = { main: GOLD, trim: RED };
