import { changeSpeed, pauseAt, seek, togglePlay, type Playback, type Reel } from './playback.ts';

type Command = (playback: Playback, reel: Reel, isShifted: boolean) => Playback;

interface Shortcut {
  readonly meaning: string;
  /** By `KeyboardEvent.key`. */
  readonly keys: Readonly<Record<string, { readonly cap: string; readonly command: Command }>>;
}

const SKIP_SECONDS = 5;

const move =
  (sign: number): Command =>
  (playback, reel, isShifted) =>
    isShifted
      ? seek(playback, reel, playback.position + sign * SKIP_SECONDS * reel.stepsPerSecond)
      : pauseAt(playback, reel, playback.position + sign);

/** The page lists these, so the help cannot drift from the keys. */
export const SHORTCUTS: readonly Shortcut[] = [
  { meaning: 'Play or pause', keys: { ' ': { cap: 'Space', command: togglePlay } } },
  {
    meaning: `Step; with Shift, ${SKIP_SECONDS} s`,
    keys: { ArrowLeft: { cap: '←', command: move(-1) }, ArrowRight: { cap: '→', command: move(1) } },
  },
  {
    meaning: 'Slower, faster',
    keys: {
      '-': { cap: '−', command: (playback) => changeSpeed(playback, -1) },
      '+': { cap: '+', command: (playback) => changeSpeed(playback, 1) },
    },
  },
  {
    meaning: 'Start, end',
    keys: {
      Home: { cap: 'Home', command: (playback, reel) => seek(playback, reel, 0) },
      End: { cap: 'End', command: (playback, reel) => pauseAt(playback, reel, reel.steps) },
    },
  },
];

export type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Leaves a key to the browser, or to the element that has the focus, where they have a use for it. */
export function commandFor({ key, ctrlKey, metaKey, altKey }: KeyPress, focusedTag: string): Command | undefined {
  const pressesButton = key === ' ' && (focusedTag === 'BUTTON' || focusedTag === 'SUMMARY');
  if (ctrlKey || metaKey || altKey || pressesButton || focusedTag === 'SELECT') return undefined;
  // On many keyboards + is Shift and =.
  const name = key === '=' ? '+' : key;
  return SHORTCUTS.find(({ keys }) => name in keys)?.keys[name].command;
}
