import type { InputSign } from '../core/board.ts';

const SIGNS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→', drop: 'D', kick: 'K' };

export function signOf(action: string): InputSign {
  const buttons = action.split('+');
  return {
    text: buttons.map((button) => SIGNS[button] ?? '').join(''),
    isStressed: buttons.includes('drop') || buttons.includes('kick'),
  };
}
