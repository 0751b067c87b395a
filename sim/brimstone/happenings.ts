/** Those with a label are marked on a replay's timeline. */
export const EVENT_TYPES = {
  defeat: 'Defeat',
  destroy: 'Destroyed',
  draw: null,
  deploy: 'Deploy',
  turret: 'Turret',
  withdraw: 'Withdraw',
  exchange: 'Exchange',
  wait: null,
  move: null,
  hit: null,
  miss: null,
  harm: null,
  wound: null,
  heal: null,
  ignite: null,
  chill: null,
  shove: null,
  refused: 'Refused',
  roundEnd: null,
} as const;

/** Stands for a card that the reader may not see. */
export const HIDDEN = -1;

/** Something that happened in a step. It is not saved. */
export interface Happening {
  readonly type: keyof typeof EVENT_TYPES;
  /** Whose piece or command it is about, which piece, and where that stood. */
  readonly seat: number;
  readonly kind: number;
  readonly place: number;
  readonly amount?: number;
  /** Of a hit or a miss. */
  readonly target?: { readonly place: number; readonly kind: number; readonly die: number; readonly needs: number };
  /** Of a move or a shove, both ends included. */
  readonly path?: readonly number[];
  /** Of harm or a refusal. */
  readonly cause?: string;
}
