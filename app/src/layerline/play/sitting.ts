import { makeMove, type Attempt, type Move } from '../../../../sim/layerline/play.ts';
import { flip, type Position } from '../../../../sim/layerline/position.ts';
import type { Puzzle } from '../../../../sim/layerline/puzzle.ts';
import { hintAt } from '../../../../sim/layerline/solver.ts';
import { Cell } from '../../core/cell.ts';

export type Happening = 'preview' | 'cancel' | 'flip' | 'illegal' | 'undo' | 'restart' | 'hint' | 'complete';

export interface SittingState {
  readonly attempt: Attempt;
  /** What the last move was made on. */
  readonly before?: Position;
  readonly held?: { readonly shutter: number; readonly after: Position };
  /** A new object for each refusal. */
  readonly refused?: { readonly shutter: number };
  /** From a dead end, the way on is to undo. */
  readonly hint?: number | 'undo';
}

/** A person at a board: holding previews a flip, and letting go makes it. */
export class Sitting {
  private readonly cell: Cell<SittingState>;

  constructor(
    readonly puzzle: Puzzle,
    attempt: Attempt,
    private readonly tell: (happening: Happening, attempt: Attempt) => void,
  ) {
    this.cell = new Cell({ attempt });
  }

  get state(): SittingState {
    return this.cell.get();
  }

  press(shutter: number): void {
    const { attempt, held } = this.cell.peek();
    if (held !== undefined || attempt.position.isWon) return;
    const after = flip(this.puzzle, attempt.position, shutter);
    if (after === null) this.update('illegal', { refused: { shutter } });
    else this.update('preview', { held: { shutter, after }, refused: undefined });
  }

  release(): void {
    const { held } = this.cell.peek();
    if (held !== undefined) this.move(held.shutter);
  }

  cancel(): void {
    if (this.cell.peek().held !== undefined) this.update('cancel', { held: undefined });
  }

  move(move: Move): void {
    const { attempt: earlier } = this.cell.peek();
    const attempt = earlier.position.isWon ? null : makeMove(this.puzzle, earlier, move);
    if (attempt === null) return;
    this.cell.set({ attempt, before: earlier.position });
    this.tell(typeof move === 'number' ? 'flip' : move, attempt);
    if (attempt.position.isWon) this.tell('complete', attempt);
  }

  hint(): void {
    this.update('hint', {
      hint: hintAt(this.puzzle, this.cell.peek().attempt.position.faces) ?? 'undo',
      refused: undefined,
    });
  }

  private update(happening: Happening, change: Partial<SittingState>): void {
    this.cell.set({ ...this.cell.peek(), ...change });
    this.tell(happening, this.cell.peek().attempt);
  }
}
