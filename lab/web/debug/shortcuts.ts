import { commandFor, SHORTCUTS, type KeyPress } from '../match/keys.ts';
import {
  askWhyNearby,
  goTo,
  inspect,
  jumpToEvent,
  jumpToRound,
  openScenario,
  stepOf,
  toggleOverlay,
  type Desk,
  type Direction,
  type Overlay,
} from './desk.ts';
import type { Study } from './study.ts';

export interface Shortcut {
  /** As it is printed, which is `KeyboardEvent.key` in upper case. */
  readonly key: string;
  readonly meaning: string;
  readonly needsAnalyst?: true;
  /** Shift turns the direction round. */
  readonly run: (desk: Desk, study: Study, direction: Direction) => Desk;
}

export interface OverlayChoice extends Shortcut {
  readonly overlay: Overlay;
  readonly label: string;
}

function overlayChoice(overlay: Overlay, key: string, label: string, meaning: string): OverlayChoice {
  return { overlay, key, label, meaning, run: (desk) => toggleOverlay(desk, overlay) };
}

const OVERLAYS: readonly OverlayChoice[] = [
  overlayChoice('boxes', 'B', 'Boxes', 'Collision boxes'),
  { ...overlayChoice('dangers', 'D', 'Danger', 'Steps until each place is lethal'), needsAnalyst: true },
  overlayChoice('goals', 'G', 'Goals', "Each bot's goal and path"),
  overlayChoice('notes', 'N', 'Notes', "The bots' notes"),
];

const JUMPS: readonly Shortcut[] = [
  {
    key: 'E',
    meaning: 'Next event; with Shift, previous',
    run: (desk, { viewing }, way) => jumpToEvent(desk, viewing, way),
  },
  {
    key: 'R',
    meaning: 'Next round; with Shift, previous',
    run: (desk, { viewing }, way) => jumpToRound(desk, viewing, way),
  },
];

const QUESTIONS: readonly Shortcut[] = [
  {
    key: 'W',
    meaning: 'Explain the nearest death; again, the next',
    needsAnalyst: true,
    run: (desk, { viewing }, way) => askWhyNearby(desk, viewing, way),
  },
  {
    key: 'X',
    meaning: 'Export this frame as a scenario',
    needsAnalyst: true,
    run: (desk, { viewing }) => openScenario(desk, viewing, stepOf(desk)),
  },
  { key: 'I', meaning: 'Inspect this frame', run: (desk, { viewing }) => inspect(desk, viewing, null) },
  {
    key: '?',
    meaning: 'This list',
    run: (desk, { viewing }) => ({ ...goTo(desk, viewing, stepOf(desk)), dialog: { name: 'keys' } }),
  },
];

function offered<T extends Shortcut>(shortcuts: readonly T[], { analyst }: Study): T[] {
  return shortcuts.filter(({ needsAnalyst }) => !needsAnalyst || analyst !== undefined);
}

export const overlaysOf = (study: Study): OverlayChoice[] => offered(OVERLAYS, study);

export interface KeyGroup {
  readonly title: string;
  readonly rows: readonly { readonly caps: readonly string[]; readonly meaning: string }[];
}

/** Made from the tables that the keys obey, so the help cannot drift from them. */
export function listKeys(study: Study): KeyGroup[] {
  const rowsOf = (shortcuts: readonly Shortcut[]): KeyGroup['rows'] =>
    offered(shortcuts, study).map(({ key, meaning }) => ({ caps: [key], meaning }));
  const playing = SHORTCUTS.map(({ keys, meaning }) => ({ caps: Object.values(keys).map(({ cap }) => cap), meaning }));
  const seats = { caps: [`0–${study.viewing.config.seats - 1}`], meaning: 'Inspect that seat' };
  return [
    { title: 'Move', rows: [...playing, ...rowsOf(JUMPS)] },
    { title: 'Ask', rows: [seats, ...rowsOf(QUESTIONS)] },
    { title: 'Show on the board', rows: rowsOf(OVERLAYS) },
  ];
}

/** The desk after a key, or undefined if the key is not the debugger's. */
export function press(
  desk: Desk,
  study: Study,
  event: KeyPress & { shiftKey: boolean },
  focusedTag: string,
): Desk | undefined {
  const { viewing } = study;
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const command = commandFor(event, focusedTag);
  if (command !== undefined) return { ...desk, playback: command(desk.playback, viewing, shiftKey) };
  if (ctrlKey || metaKey || altKey || focusedTag === 'SELECT') return undefined;

  if (/^\d$/.test(key)) {
    const { config, frame } = viewing.sceneAt(stepOf(desk));
    const figure = viewing.board.things(config, frame).find(({ seat }) => seat === Number(key));
    return figure && inspect(desk, viewing, figure.field);
  }
  const shortcut = offered([...JUMPS, ...QUESTIONS, ...OVERLAYS], study).find((one) => one.key === key.toUpperCase());
  return shortcut?.run(desk, study, shiftKey ? -1 : 1);
}
