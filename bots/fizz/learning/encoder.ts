import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import { HEIGHT, WIDTH } from '../../../sim/fizz/grid.ts';
import { Ending, NOBODY } from '../../../sim/fizz/kinds.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import type { Encoder } from '../../core/encoder.ts';
import { CHOICES, choiceOf, maskChoices } from './choices.ts';
import { fizzFeatures } from './features.ts';
import { PLANES, SCALARS, planeObserver } from './planes.ts';

const UPGRADE_REWARD = 0.03;

export const fizzEncoder: Encoder<FizzView, FizzAction> = {
  version: 1,
  planes: PLANES,
  height: HEIGHT,
  width: WIDTH,
  scalars: SCALARS,
  actions: CHOICES,
  repeats: CHOICES.map((action) => action & ~(Button.Drop | Button.Kick)),
  shapings: {
    shaped: {
      about: `${UPGRADE_REWARD} for each upgrade that counts`,
      score({ board, seat }) {
        const { shakers, extraCans, iceCubes } = board.chuggers[seat];
        return UPGRADE_REWARD * (shakers + extraCans + iceCubes);
      },
    },
    survival: {
      about: 'a little for each step played, which makes 1 over a whole round',
      score: ({ board, rules }) => board.step / rules.roundSteps,
    },
  },
  features: fizzFeatures,
  observer: planeObserver,
  mask: maskChoices,
  indexOf: choiceOf,
  verdict({ board, seat }) {
    if (board.endingOf(board.round) === Ending.None) return board.chuggers[seat].alive ? undefined : 'loss';
    const winner = board.winnerOf(board.round);
    return winner === NOBODY ? 'draw' : winner === seat ? 'win' : 'loss';
  },
};
