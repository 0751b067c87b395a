import { InputError, quote } from '../core/errors.ts';
import type { Fields, Game, Outcome } from '../core/game.ts';
import { parseBoardFile } from './board-file.ts';
import { CAMPAIGN } from './campaign.ts';
import { KNOBS, parseConfig, type LayerlineConfig } from './config.ts';
import { EVENT_TYPES, eventsOf, frame } from './frame.ts';
import { beginAttempt, type Move } from './play.ts';
import { FACE_LETTERS, faceUp, formatFaces, puzzleOf, SHUTTER_LETTERS } from './puzzle.ts';
import { isOver, load, RULES_VERSION, save, step, type LayerlineState } from './state.ts';

export const layerline = {
  id: 'layerline',
  title: 'Layerline',
  rulesVersion: RULES_VERSION,
  knobs: KNOBS,
  stepsPerSecond: null,
  seats: { min: 1, max: 1 },
  maps: CAMPAIGN.map(({ name }) => name),
  endings: { won: 'Every terminal lit', unsolved: 'Out of steps' },
  eventTypes: EVENT_TYPES,
  actions: { parse: parseMove, format: (move) => (typeof move === 'number' ? SHUTTER_LETTERS[move] : move) },
  faultCosts: 'match',
  parseMap: parseBoardFile,
  parseConfig,
  start(config) {
    const puzzle = puzzleOf(config.map);
    return { config, puzzle, attempt: beginAttempt(puzzle), steps: 0, flips: 0, last: null };
  },
  isActive: (state) => !isOver(state),
  step,
  view: (state) => ({ ...state }),
  frame,
  events: eventsOf,
  outcome,
  fields,
  copy: (state) => ({ ...state }),
  save,
  load,
} satisfies Game<LayerlineConfig, LayerlineState, Move, LayerlineState>;

function parseMove(text: string): Move {
  const word = text
    .trim()
    .toLowerCase()
    .replace(/^flip\s+/, '');
  if (word === 'undo' || word === 'restart') return word;
  if (word.length === 1 && SHUTTER_LETTERS.includes(word)) return SHUTTER_LETTERS.indexOf(word);
  throw new InputError(`${quote(text)} is no move. Write a shutter's letter, from a to j, or undo, or restart.`);
}

function outcome(state: LayerlineState): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { isWon } = state.attempt.position;
  const [winner, ending] = isWon ? [0, 'won'] : [null, 'unsolved'];
  return {
    winner,
    places: [1],
    reason: ending,
    rounds: [{ winner, ending, steps: state.steps }],
    metrics: { solvedRate: { total: Number(isWon), count: 1 }, flips: { total: state.flips, count: 1 } },
  };
}

function fields({ puzzle, attempt, steps, flips }: LayerlineState): Fields {
  const { faces, blocks } = attempt.position;
  const all: Fields = { steps, flips };
  blocks.forEach((block, shutter) => {
    all[`shutters[${SHUTTER_LETTERS[shutter]}].face`] = FACE_LETTERS[faceUp(faces, shutter)];
    all[`shutters[${SHUTTER_LETTERS[shutter]}].blockedBy`] = block
      ? block.by.map((one) => SHUTTER_LETTERS[one]).join() || 'relay'
      : 'nothing';
  });
  attempt.earlier.forEach((earlier, at) => (all[`earlier[${at}]`] = formatFaces(puzzle, earlier)));
  return all;
}
