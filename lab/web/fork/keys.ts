import type { Driver } from './driver.ts';

interface Shortcut {
  readonly meaning: string;
  readonly cap: string;
  /** By `KeyboardEvent.key`, in lower case. The debugger's keys are among them, for when the game leaves them free. */
  readonly keys: readonly string[];
  readonly repeats: boolean;
  readonly command: (driver: Driver) => void;
}

/** The page lists these, so the help cannot drift from the keys. */
export const SHORTCUTS: readonly Shortcut[] = [
  { meaning: 'Play or pause', cap: 'P', keys: ['p', ' '], repeats: false, command: (driver) => driver.togglePlay() },
  { meaning: 'Try again', cap: 'R', keys: ['r', 'home'], repeats: false, command: (driver) => driver.tryAgain() },
  { meaning: 'Undo a step', cap: ',', keys: [',', 'arrowleft'], repeats: true, command: (driver) => driver.stepBack() },
  {
    meaning: 'One step',
    cap: '.',
    keys: ['.', 'arrowright'],
    repeats: true,
    command: (driver) => driver.stepForward(),
  },
  { meaning: 'Slower', cap: '−', keys: ['-'], repeats: false, command: (driver) => driver.changeSpeed(-1) },
  { meaning: 'Faster', cap: '+', keys: ['+', '='], repeats: false, command: (driver) => driver.changeSpeed(1) },
  { meaning: 'Play to the end', cap: 'End', keys: ['end'], repeats: false, command: (driver) => driver.playToEnd() },
];

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'repeat' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Says whether the key was used, and so must not scroll the page or press a button. */
export function pressKey(driver: Driver, press: KeyPress, focusedTag: string): boolean {
  const { held } = driver;
  // macOS reports no releases while Command is down.
  if (press.metaKey) held?.releaseAll();
  if (press.ctrlKey || press.metaKey || press.altKey) return false;

  // The game's keys come before the focused control's, or the button last clicked would swallow them.
  const button = held?.buttonFor(press.code);
  if (button !== undefined) {
    held?.press(press.code, button);
    return true;
  }
  const key = press.key.toLowerCase();
  const isForFocus = focusedTag === 'SELECT' ? key === ' ' || key.length > 1 : focusedTag === 'BUTTON' && key === ' ';
  const shortcut = isForFocus ? undefined : SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (shortcut !== undefined && (shortcut.repeats || !press.repeat)) shortcut.command(driver);
  return shortcut !== undefined;
}

/** Says whether the key was the game's. Firefox presses a focused button when Space comes up. */
export function releaseKey({ held }: Driver, code: string): boolean {
  held?.release(code);
  return held?.buttonFor(code) !== undefined;
}
