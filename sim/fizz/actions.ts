import type { ActionCodec } from '../core/game.ts';
import { unknownName } from '../core/names.ts';
import { NO_DIRECTION } from './grid.ts';

/** The buttons held in one step, as a mask. A direction's button is `1 << direction`. */
export type FizzAction = number;
export const Button = { Wait: 0, Up: 1, Down: 2, Left: 4, Right: 8, Drop: 16, Kick: 32 } as const;

/** Every seat's buttons in one number, a byte for each. */
export type Inputs = number;

const BUTTON_NAMES = ['up', 'down', 'left', 'right', 'drop', 'kick'];
const ALL_BUTTONS = (1 << BUTTON_NAMES.length) - 1;
const ARROWS = 0b1111;

const TEXTS = Array.from(
  { length: ALL_BUTTONS + 1 },
  (_, action) => BUTTON_NAMES.filter((_name, bit) => action & (1 << bit)).join('+') || 'wait',
);

export const fizzActions: ActionCodec<FizzAction> = {
  parse(text) {
    return text.split('+').reduce((action, part) => {
      const name = part.trim().toLowerCase();
      if (name === 'wait') return action;
      if (!BUTTON_NAMES.includes(name)) throw unknownName('input', part.trim(), [...BUTTON_NAMES, 'wait']);
      return action | (1 << BUTTON_NAMES.indexOf(name));
    }, 0);
  },
  format: (action) => TEXTS[action & ALL_BUTTONS],
};

export function packInputs(actions: readonly (FizzAction | null)[]): Inputs {
  let inputs = 0;
  for (let seat = 0; seat < actions.length; seat++) inputs |= ((actions[seat] ?? 0) & ALL_BUTTONS) << (8 * seat);
  return inputs;
}

export function actionOf(inputs: Inputs, seat: number): FizzAction {
  return (inputs >> (8 * seat)) & ALL_BUTTONS;
}

export function inEverySeat(action: FizzAction): Inputs {
  return packInputs([action, action, action, action]);
}

/** Which way the two buttons of an axis point. Opposites cancel. */
const SENSES = [NO_DIRECTION, 0, 1, NO_DIRECTION];

function directionOn(axis: number, action: FizzAction): number {
  const sense = SENSES[(action >> (2 * axis)) & 3];
  return sense === NO_DIRECTION ? NO_DIRECTION : 2 * axis + sense;
}

/** Of a diagonal, the axis that the player already faces wins. */
export function directionPressed(action: FizzAction, player: { readonly facing: number }): number {
  const arrows = action & ARROWS;
  // With one arrow, which is nearly always, its bit is the direction; with none this gives `NO_DIRECTION`.
  if ((arrows & (arrows - 1)) === 0) return 31 - Math.clz32(arrows);
  const faced = directionOn(player.facing >> 1, arrows);
  return faced === NO_DIRECTION ? directionOn(1 - (player.facing >> 1), arrows) : faced;
}
