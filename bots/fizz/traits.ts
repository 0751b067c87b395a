/** All that sets one tier apart from another: reaction time and judgement. Worths are in steps of walking. */
export interface Traits {
  /** How old its knowledge is of what others do: their moves, drops and kicks. */
  readonly reactionSteps: number;
  /** How long it follows a plan when nothing disturbs it. */
  readonly rethinkSteps: number;
  /** It ignores a rival's can until the fuse is this short, as a share of a whole fuse. */
  readonly alarmShare: number;
  /** Steps that it wants to spare when it leaves a tile ahead of foam. */
  readonly marginSteps: number;
  /** Whether it sees that one can will set off another, and that a cube on its way out may hold Wax. */
  readonly foresight: boolean;
  /** How far ahead it sees the ring coming. */
  readonly ringSightSteps: number;
  /** The worth of an upgrade. */
  readonly greed: number;
  /** The cost of crossing a tile that a blast will reach. */
  readonly caution: number;
  /** The worth of each tile nearer to a rival. */
  readonly aggression: number;
  /** Whether it digs toward a rival, and not just wherever the blocks are. */
  readonly hunts: boolean;
  /** Whether it thinks about a rival's options, and so traps, kicks, denies pickups and shuns traps. */
  readonly schemes: boolean;
}
