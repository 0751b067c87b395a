import type { LayerlineConfig } from '../../../sim/layerline/config.ts';
import type { LayerlineFrame } from '../../../sim/layerline/frame.ts';
import { positionOf } from '../../../sim/layerline/position.ts';
import { FACE_LETTERS, parseFaces, puzzleOf, SHUTTER_LETTERS } from '../../../sim/layerline/puzzle.ts';
import { MARGIN } from '../../art/layerline/case.ts';
import { USUAL } from '../../art/layerline/palette.ts';
import type { Board } from '../core/board.ts';
import { drawPicture, sizeOf } from './picture.ts';

const SECONDS_A_STEP = 0.5;
const SIGNS: Readonly<Record<string, string>> = { undo: '↶', restart: '⟲' };

export const board: Board<LayerlineConfig, LayerlineFrame> = {
  seats: [{ colour: USUAL.brass, badge: 'circle' }],
  highlights: ['refused', 'undo', 'restart', 'roundEnd'],
  size: ({ map }) => sizeOf(puzzleOf(map)),
  draw(surface, { config, frame, previous, blend, linger = 0 }, pixelsPerUnit) {
    const puzzle = puzzleOf(config.map);
    const [position, from] = [frame, previous].map(({ faces }) => positionOf(puzzle, parseFaces(faces)));
    // A paused step still shows what blocked it.
    const refusal =
      frame.refused === null ? undefined : { shutter: SHUTTER_LETTERS.indexOf(frame.refused), done: blend / 2 };
    const seconds = (frame.step + blend + linger) * SECONDS_A_STEP;
    drawPicture(
      surface,
      { puzzle, position, change: { from, done: blend }, refusal, seconds, hasLetters: true },
      pixelsPerUnit,
    );
  },
  status: (_config, { step, flips, isOver, isWon }) => ({
    stage: `Move ${step}`,
    clock: `${flips} ${flips === 1 ? 'flip' : 'flips'}`,
    alert: null,
    result: isOver ? { winner: isWon ? 0 : null } : null,
  }),
  seatStatus: (_config, { terminals, faces, legal }) => ({
    score: terminals.filter(({ isLit }) => isLit).length,
    target: terminals.length,
    isOut: false,
    conditions: [],
    stats: [
      { label: 'Faces', value: faces },
      { label: 'Free', value: legal.join('') || 'none' },
    ],
  }),
  things: ({ map }, { faces }) =>
    puzzleOf(map)
      .shutters.map((shutter, at) => {
        const [x, y, width, height] = shutter.faces[FACE_LETTERS.indexOf(faces[at])].footprint;
        const letter = SHUTTER_LETTERS[at];
        return {
          field: `shutters[${letter}]`,
          label: `Shutter ${letter}`,
          group: 'Shutters',
          area: { x: x + MARGIN, y: y + MARGIN, width, height },
        };
      })
      .reverse(),
  areaAt: ([x, y]) => ({ x: x + MARGIN, y: y + MARGIN, width: 1, height: 1 }),
  signOf: (action) => ({ text: SIGNS[action] ?? action, isStressed: action in SIGNS }),
};
