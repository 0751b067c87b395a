import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import type { ControlButton, Controls } from '../core/controls.ts';

const MASKS = new Map<ControlButton, FizzAction>([
  [{ label: 'Up', keys: { ArrowUp: '↑', KeyW: 'W' }, group: 'walk', place: { column: 2, row: 1 } }, Button.Up],
  [{ label: 'Left', keys: { ArrowLeft: '←', KeyA: 'A' }, group: 'walk', place: { column: 1, row: 2 } }, Button.Left],
  [{ label: 'Down', keys: { ArrowDown: '↓', KeyS: 'S' }, group: 'walk', place: { column: 2, row: 2 } }, Button.Down],
  [{ label: 'Right', keys: { ArrowRight: '→', KeyD: 'D' }, group: 'walk', place: { column: 3, row: 2 } }, Button.Right],
  [{ label: 'Drop', keys: { Space: 'Space' }, group: 'drop', place: { column: 4, row: 2 } }, Button.Drop],
  [{ label: 'Kick', keys: { KeyE: 'E' }, group: 'kick', place: { column: 4, row: 1 } }, Button.Kick],
]);

export const controls: Controls<FizzAction> = {
  buttons: [...MASKS.keys()],
  actionOf: (pressed) => pressed.reduce<FizzAction>((action, button) => action | (MASKS.get(button) ?? 0), Button.Wait),
};
