import type { Frame, GameEvent, Point } from '../core/game.ts';
import { hasPower, type Block } from './position.ts';
import { FACE_LETTERS, faceUp, formatFaces, pointOf, SHUTTER_LETTERS } from './puzzle.ts';
import { isOver, type LayerlineState } from './state.ts';

export const EVENT_TYPES = {
  flip: null,
  undo: 'Undo',
  restart: 'Restart',
  refused: 'Blocked',
  roundEnd: null,
} as const;

/** The board itself is the config's map. Shutters go by their letters. */
export interface LayerlineFrame extends Frame {
  /** A or B for each shutter. */
  readonly faces: string;
  readonly flips: number;
  readonly undoable: number;
  readonly legal: readonly string[];
  /** Each shutter that lies directly on another, with that other. */
  readonly covers: readonly (readonly [string, string])[];
  /** The cells that have power. */
  readonly powered: readonly Point[];
  readonly terminals: readonly { readonly at: Point; readonly isLit: boolean }[];
  readonly isWon: boolean;
  readonly isOver: boolean;
  /** The shutter that the last step failed to flip. */
  readonly refused: string | null;
}

const letterOf = (shutter: number): string => SHUTTER_LETTERS[shutter];

export function frame(state: LayerlineState): LayerlineFrame {
  const { puzzle, attempt, last } = state;
  const { position } = attempt;
  return {
    step: state.steps,
    faces: formatFaces(puzzle, position.faces),
    flips: state.flips,
    undoable: attempt.earlier.length,
    legal: position.blocks.flatMap((block, shutter) => (block === null && !position.isWon ? letterOf(shutter) : [])),
    covers: position.covers.map(([upper, lower]) => [letterOf(upper), letterOf(lower)]),
    powered: [...new Set(position.currents.map(({ cell }) => cell))].map((cell) => pointOf(puzzle, cell)),
    terminals: puzzle.terminals.map((cell) => ({ at: pointOf(puzzle, cell), isLit: hasPower(position, cell) })),
    isWon: position.isWon,
    isOver: isOver(state),
    refused: typeof last?.move === 'number' && last.before === attempt ? letterOf(last.move) : null,
    events: eventsOf(state),
  };
}

export function eventsOf(state: LayerlineState): GameEvent[] {
  const { last, attempt, flips } = state;
  const events: [keyof typeof EVENT_TYPES, string][] = [];
  if (last !== null && last.before === attempt) events.push(['refused', describeRefusal(state, last.move)]);
  else if (typeof last?.move === 'number') {
    const face = FACE_LETTERS[faceUp(attempt.position.faces, last.move)];
    events.push(['flip', `Shutter ${letterOf(last.move)} flips to face ${face}.`]);
  } else if (last !== null)
    events.push([last.move, last.move === 'undo' ? 'The last move is undone.' : 'The board starts again.']);

  const won = `Every terminal has power, after ${flips} ${flips === 1 ? 'flip' : 'flips'}.`;
  if (isOver(state)) events.push(['roundEnd', attempt.position.isWon ? won : 'The steps run out.']);
  return events.map(([type, text]) => ({ type, seats: [0], text }));
}

function describeRefusal({ attempt }: LayerlineState, move: number | string): string {
  if (typeof move === 'string') return `There is nothing to ${move}.`;
  const block: Block | null | undefined = attempt.position.blocks[move];
  if (!block) return `This board has no shutter ${letterOf(move)}.`;
  const by = letterOf(block.by[0]);
  const causes = {
    hinge: `shutter ${by} covers its hinge`,
    sweep: `shutter ${by} is in its way`,
    relay: 'its relay has no power',
  };
  return `Shutter ${letterOf(move)} cannot flip: ${causes[block.reason]}.`;
}
