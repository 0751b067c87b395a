import { Button, type FizzAction } from '../actions.ts';
import { TILE_UNITS, tilesApart } from '../grid.ts';
import { Phase } from '../kinds.ts';
import { copyState, type FizzState } from '../state.ts';
import { step } from '../step.ts';
import type { Round } from './round.ts';

const MOVES: readonly FizzAction[] = [Button.Wait, Button.Up, Button.Down, Button.Left, Button.Right];

const BUTTONS = Button.Drop | Button.Kick;

/**
 * By the buttons that could do something, with the last move. Waiting comes first, then going on as before, then the
 * rest: the first escape found is then one that a person would draw.
 */
const OPTIONS = Array.from({ length: 2 * Button.Kick }, (_, key) => {
  const moves = [...new Set([Button.Wait, key & ~BUTTONS, ...MOVES])];
  const buttons = [0, Button.Kick, Button.Drop, BUTTONS].filter((held) => (held & key) === held);
  return buttons.flatMap((held) => moves.map((move) => move | held));
});

interface EscapeFinding {
  /** The actions from `step` on, if there is an escape. */
  readonly actions?: readonly FizzAction[];
  /** No escape starts later than this step. */
  readonly step: number;
  /** True if the search stopped at `step` because its budget ran out. */
  readonly isCutShort: boolean;
}

/**
 * Depth-first search on the real rules over one seat's inputs, with everyone else's as recorded. A state that has been
 * seen in a step is never tried again: it is known to be fatal, for the search stops at the first that is not.
 */
export class EscapeSearch {
  private readonly seen = new Set<number>();
  private readonly spareStates: FizzState[] = [];
  private readonly inputs: FizzAction[] = [];

  constructor(
    private readonly round: Round,
    private readonly seat: number,
    /** The player must be alive after this step, or at the round's end if that comes first. */
    private readonly goalStep: number,
    private readonly mayDrop: boolean,
    /** Simulated steps, so that the answer is the same on every machine. */
    private budget: number,
  ) {}

  /** Tries each start from `latest` back to `earliest`. */
  findLast(latest: number, earliest: number): EscapeFinding {
    for (let start = latest; start >= earliest; start--) {
      const actions = this.escapeFrom(copyState(this.round.stateAt(start - 1)), start, Button.Wait);
      if (actions !== undefined) return { actions: actions.reverse(), step: start, isCutShort: false };
      if (this.budget <= 0) return { step: start, isCutShort: true };
    }
    return { step: earliest - 1, isCutShort: false };
  }

  /** The actions that survive from step `now` on, last first. */
  private escapeFrom(state: FizzState, now: number, previous: FizzAction): FizzAction[] | undefined {
    const before = this.round.underKnobsOf(state, now);
    for (const action of this.optionsAt(before, previous)) {
      if (this.budget-- <= 0) return undefined;
      const after = (this.spareStates[this.goalStep - now] = copyState(before, this.spareStates[this.goalStep - now]));
      step(after, this.inputsWith(action, now, after.rules.seats));
      if (!after.board.chuggers[this.seat].alive) continue;
      if (now === this.goalStep || after.board.phase !== Phase.Playing) return [action];
      const key = this.keyOf(after);
      if (this.seen.has(key)) continue;
      this.seen.add(key);
      const rest = this.escapeFrom(after, now + 1, action);
      if (rest === undefined) continue;
      rest.push(action);
      return rest;
    }
    return undefined;
  }

  private optionsAt({ board, rules }: FizzState, previous: FizzAction): readonly FizzAction[] {
    const chugger = board.chuggers[this.seat];
    let buttons = 0;
    // KICK reaches the tile ahead of wherever the move ends.
    const reach = Math.ceil(rules.speedOf(chugger) / TILE_UNITS) + 1;
    for (let slot = 0; slot < board.canCount && chugger.iceCubes > 0; slot++) {
      if (tilesApart(board.cans[slot].tile, chugger.tile) <= reach) buttons |= Button.Kick;
    }
    if (this.mayDrop && chugger.glue === 0 && rules.cansFreeOf(chugger) > 0) buttons |= Button.Drop;
    return OPTIONS[buttons | (previous & ~BUTTONS)];
  }

  private inputsWith(action: FizzAction, now: number, seats: number): FizzAction[] {
    for (let seat = 0; seat < seats; seat++)
      this.inputs[seat] = seat === this.seat ? action : this.round.inputOf(seat, now);
    return this.inputs;
  }

  /** 53 bits of hash over the board. Facing matters only to a player who can kick. */
  private keyOf({ board }: FizzState): number {
    const chugger = board.chuggers[this.seat];
    const { facing } = chugger;
    if (chugger.iceCubes === 0) chugger.facing = 0;
    const { cells } = board;
    let [low, high] = [0, 0];
    for (let at = board.usedWords - 1; at >= 0; at--) {
      low = Math.imul(low ^ cells[at], 0x9e3779b1) ^ (low >>> 15);
      high = (Math.imul(high, 0x85ebca77) + low) | 0;
    }
    chugger.facing = facing;
    return (high >>> 11) * 0x1_0000_0000 + (low >>> 0);
  }
}
