/** A swing is measured over this many steps. */
const SWING_STEPS = 8;
const MAX_SWINGS = 5;
/** Of the lead, which goes from -1 to 1. A smaller change is ordinary play. */
const LEAST_SWING = 0.1;

/** A stretch in which the lead moved most. */
export interface Swing {
  readonly from: number;
  readonly to: number;
  /** Whom it favoured. */
  readonly seat: number;
}

/** The largest that do not touch each other, in the order of the match. `leads` has one for each step, from 0. */
export function findSwings(leads: readonly number[]): Swing[] {
  const stretches = leads
    .map((lead, to) => {
      const from = Math.max(0, to - SWING_STEPS);
      return { from, to, change: lead - leads[from] };
    })
    .filter(({ change }) => Math.abs(change) >= LEAST_SWING)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change) || one.to - other.to);
  const swings: Swing[] = [];
  for (const { from, to, change } of stretches) {
    const isApart = swings.every((swing) => to + SWING_STEPS <= swing.from || from >= swing.to + SWING_STEPS);
    if (isApart && swings.length < MAX_SWINGS) swings.push({ from, to, seat: change > 0 ? 0 : 1 });
  }
  return swings.sort((one, other) => one.from - other.from);
}

/** The one to jump to. Going back from within a swing passes over it, as a player's "previous" does early in a track. */
export function swingBeside(swings: readonly Swing[], step: number, direction: 1 | -1): Swing | undefined {
  return direction > 0 ? swings.find(({ from }) => from > step) : swings.findLast(({ to }) => to < step);
}
