import { InputError } from '../core/errors.ts';
import { MAX_PATIENCE, type LayerlineConfig } from './config.ts';
import { makeMove, type Attempt, type Move } from './play.ts';
import { positionOf } from './position.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';

export const RULES_VERSION = 1;

/** Nothing in it is hidden, so it is its own view. */
export interface LayerlineState {
  readonly config: LayerlineConfig;
  readonly puzzle: Puzzle;
  attempt: Attempt;
  steps: number;
  /** Flips that were made, undone ones too. */
  flips: number;
  /** The last step's move, and what it was made on. It is not saved. */
  last: { readonly move: Move; readonly before: Attempt } | null;
}

export function isOver({ attempt, steps, config }: LayerlineState): boolean {
  return attempt.position.isWon || steps >= Math.min(config.knobs.patience, config.maxSteps ?? Infinity);
}

export function step(state: LayerlineState, [move = null]: readonly (Move | null)[]): void {
  if (isOver(state)) return;
  const before = state.attempt;
  state.steps++;
  state.last = move === null ? null : { move, before };
  state.attempt = (move !== null && makeMove(state.puzzle, before, move)) || before;
  if (typeof move === 'number' && state.attempt !== before) state.flips++;
}

/** As 16-bit words, the low byte first. */
export function save({ steps, flips, attempt }: LayerlineState): Uint8Array {
  const words = [RULES_VERSION, steps, flips, ...attempt.earlier, attempt.position.faces];
  return Uint8Array.from(words.flatMap((word) => [word & 0xff, word >> 8]));
}

export function load(config: LayerlineConfig, bytes: Uint8Array): LayerlineState {
  const puzzle = puzzleOf(config.map);
  const [version, steps, flips, ...earlier] = Array.from(
    { length: bytes.length >> 1 },
    (_, at) => bytes[2 * at] | (bytes[2 * at + 1] << 8),
  );
  const fits = earlier.every((faces) => faces < 1 << puzzle.shutters.length);
  const faces = earlier.pop();
  if (
    version !== RULES_VERSION ||
    faces === undefined ||
    bytes.length % 2 === 1 ||
    !fits ||
    steps > MAX_PATIENCE ||
    flips > steps
  ) {
    throw new InputError('this is no saved state of this Layerline board.');
  }
  return { config, puzzle, attempt: { position: positionOf(puzzle, faces), earlier }, steps, flips, last: null };
}
