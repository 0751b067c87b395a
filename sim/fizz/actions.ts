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

/** Whether any seat holds this button. */
export function isHeld(inputs: Inputs, button: number): boolean {
  return (inputs & (button * 0x01010101)) !== 0;
}

/** Opposite buttons cancel. Of a diagonal, the axis that the player already faces wins. */
const DIRECTIONS = Int8Array.from({ length: 4 * (ARROWS + 1) }, (_, index) => {
  const [facing, arrows] = [index >> 4, index & ARROWS];
  const onAxis = (axis: number): number =>
    [NO_DIRECTION, 2 * axis, 2 * axis + 1, NO_DIRECTION][(arrows >> (2 * axis)) & 3];
  const facedAxis = facing >> 1;
  return onAxis(facedAxis) === NO_DIRECTION ? onAxis(1 - facedAxis) : onAxis(facedAxis);
});

export function directionPressed(action: FizzAction, facing: number): number {
  return DIRECTIONS[(facing << 4) | (action & ARROWS)];
}
