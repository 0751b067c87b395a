import type { GameEvent } from '../core/game.ts';
import type { BlockbusterView } from './state.ts';

export const EVENT_TYPES = {
  wreck: 'Plane down',
  roundStart: null,
  call: null,
  wind: null,
  redZone: null,
  slip: 'Spring slipped',
  launch: 'Launch',
  impact: null,
  partLost: 'Part lost',
  jointBroken: null,
  blockDisplaced: null,
  blockOff: null,
  towerToppled: 'Topple',
  roundEnd: null,
} as const;

interface Details {
  readonly points?: number;
  readonly structure?: number;
  /** Of an impact, in newtons. */
  readonly force?: number;
  readonly winds?: number;
}

export interface BlockbusterEvent extends GameEvent, Details {
  readonly type: keyof typeof EVENT_TYPES;
}

export function tell(view: BlockbusterView, type: BlockbusterEvent['type'], text: string, details?: Details): void {
  view.events.push({ type, seats: [0], text: `${text[0].toUpperCase()}${text.slice(1)}.`, ...details });
}
