/** What things are worth to the search, all on one scale. The scale itself means nothing. */
export const WORTH = {
  win: 1500,
  /** As costs. A loss outweighs a win, since a round that goes on can still be won. */
  loss: 4000,
  draw: 1500,

  shaker: 80,
  extraCan: 90,
  /** The first gives the kick, and the others only speed it up. */
  firstIceCube: 160,
  iceCube: 15,
  cube: 40,
  block: 22,
  /** The cost of each of its cans that is out, and so cannot be dropped. */
  canOut: 4,

  /** The cost of having few havens that no rival can shut, and of their all lying in one line. */
  cramp: 500,
  inLine: 60,
  /** The gain when a rival is in that plight. */
  rivalCramp: 300,
  rivalInLine: 40,
  /** The cost of standing on a rival's tile. */
  sharedTile: 30,

  /** For each tile nearer to the rival, and to where the ring ends. */
  approach: 4,
  centre: 10,
  /** The cost of turning back, which keeps it from dithering between equal plans. */
  aboutTurn: 16,
} as const;
