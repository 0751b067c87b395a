import { hasPower, type Position } from '../../../../sim/layerline/position.ts';
import { SHUTTER_LETTERS, type Puzzle } from '../../../../sim/layerline/puzzle.ts';
import { shortestOf } from '../../../../sim/layerline/solver.ts';
import type { SittingState } from './sitting.ts';

const REFUSALS = {
  hinge: 'Another shutter lies on this hinge.',
  sweep: 'A higher shutter is in the way.',
  relay: 'This hinge is locked until its relay has power.',
};

function describeLamps({ terminals }: Puzzle, position: Position): string {
  const lit = terminals.filter((cell) => hasPower(position, cell)).length;
  return terminals.length === 1
    ? 'Bring power to the lamp.'
    : `Light every lamp at once: ${lit} of ${terminals.length}.`;
}

/** The line above the board. */
export function captionOf(puzzle: Puzzle, { attempt, held, refused, hint }: SittingState, isLesson: boolean): string {
  const { position } = attempt;
  const block = refused && position.blocks[refused.shutter];
  if (position.isWon) return 'Circuit complete.';
  if (held) return `${isLesson ? 'This is a preview. ' : ''}Let go to flip, or slide away to cancel.`;
  if (block) return REFUSALS[block.reason];
  if (hint !== undefined)
    return hint === 'undo' ? 'There is no way on from here. Undo.' : 'Flip the shutter with the white ring.';
  if (!isLesson) return describeLamps(puzzle, position);
  return position.faces === puzzle.start
    ? `Light the lamp in ${shortestOf(puzzle)} flips. Hold the ringed hinge to see what it would do.`
    : 'That moved a trace, and it uncovered a hinge. Now flip that one.';
}

/** For a screen reader. */
export function labelOf({ blocks }: Position, shutter: number, isHinted: boolean): string {
  const block = blocks[shutter];
  const by = block?.by.map((one) => SHUTTER_LETTERS[one]).join(' and ');
  const state = block ? `, blocked by ${by || 'its relay'}` : isHinted ? ', hinted' : '';
  return `Shutter ${SHUTTER_LETTERS[shutter]}${state}`;
}
