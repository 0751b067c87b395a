// What a tick notes as it is played. Only a frame turns these into sentences.
import { NO_TILE } from './grid.ts';
import type { Board, Rig } from './state.ts';

/** Every type of event, with its label if a timeline marks it. */
export const EVENT_TYPES = {
  build: null,
  ready: null,
  bounce: null,
  collision: 'Collision',
  shot: null,
  whiff: null,
  hqHit: 'HQ hit',
  wreck: 'Wreck',
  mine: null,
  dry: 'Node dry',
  transfer: null,
  repair: null,
  deposit: null,
  refused: 'Bad order',
  silent: 'No orders',
  roundEnd: null,
} as const;

export type EventType = keyof typeof EVENT_TYPES;

/** Of its rigs, only what never changes may be read. */
export interface Happening {
  readonly type: EventType;
  /** Null if it is about neither side. */
  readonly seat: number | null;
  readonly rig: Rig | null;
  readonly other: Rig | null;
  readonly at: number;
  readonly to: number;
  readonly amount: number;
  /** For a refusal: the order and the reason. */
  readonly detail: string;
}

/** For what a rig does or suffers where it stands. */
export function note(
  board: Board,
  type: EventType,
  rig: Rig,
  to = NO_TILE,
  amount = 0,
  other: Rig | null = null,
): void {
  board.happenings.push({ type, seat: rig.seat, rig, other, at: rig.tile, to, amount, detail: '' });
}

export function noteAt(board: Board, type: EventType, seat: number | null, at: number, detail = ''): void {
  board.happenings.push({ type, seat, rig: null, other: null, at, to: NO_TILE, amount: 0, detail });
}
