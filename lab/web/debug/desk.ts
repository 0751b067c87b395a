// Everything that the user has chosen in the debugger, as one value, and the moves from one such value to the next.
import { beginPlayback, pauseAt, type Playback } from '../match/playback.ts';
import type { Moment, Viewing } from '../match/viewing.ts';

export type PanelName = 'moments' | 'players' | 'frame' | 'why';
export type Overlay = 'boxes' | 'dangers' | 'goals' | 'notes';
export type Direction = -1 | 1;

export interface Death {
  readonly step: number;
  readonly seat: number;
}

export interface Desk {
  readonly playback: Playback;
  readonly panel: PanelName;
  readonly overlays: readonly Overlay[];
  /** Types of events that are left off the timeline and passed over in jumps. */
  readonly hiddenTypes: readonly string[];
  /** The `field` of the thing being inspected. */
  readonly selected: string | null;
  /** The one being explained. */
  readonly death: Death | null;
  readonly dialog: { readonly name: 'keys' } | { readonly name: 'scenario'; readonly step: number } | null;
}

export function beginDesk(isPlaying: boolean): Desk {
  const playback = beginPlayback(isPlaying);
  return { playback, panel: 'moments', overlays: [], hiddenTypes: [], selected: null, death: null, dialog: null };
}

export const stepOf = ({ playback }: Desk): number => Math.ceil(playback.position);

export function goTo(desk: Desk, viewing: Viewing, step: number): Desk {
  return { ...desk, playback: pauseAt(desk.playback, viewing, step) };
}

export function shownLandmarks(viewing: Viewing, hiddenTypes: readonly string[]): Moment[] {
  return viewing.landmarks.filter(({ type }) => !hiddenTypes.includes(type));
}

/** The story and, while paused, whatever else is marked at the playhead, so that a jump always lands on words. */
export function listedMoments(desk: Desk, viewing: Viewing): Moment[] {
  if (desk.panel === 'why') return viewing.landmarks.filter(deathOf);
  const pausedAt = desk.playback.isPlaying ? null : stepOf(desk);
  return viewing.landmarks.filter(({ type, step }) => viewing.board.highlights.includes(type) || step === pausedAt);
}

export function jumpToEvent(desk: Desk, viewing: Viewing, direction: Direction): Desk {
  const steps = shownLandmarks(viewing, desk.hiddenTypes).map(({ step }) => step);
  return jumpAmong(steps, desk, viewing, direction);
}

export function jumpToRound(desk: Desk, viewing: Viewing, direction: Direction): Desk {
  return jumpAmong(viewing.roundStarts, desk, viewing, direction);
}

/** With none left in that direction, it goes to that end of the replay. */
function jumpAmong(steps: readonly number[], desk: Desk, viewing: Viewing, direction: Direction): Desk {
  const now = stepOf(desk);
  const target =
    direction > 0 ? (steps.find((step) => step > now) ?? viewing.steps) : (steps.findLast((step) => step < now) ?? 0);
  return goTo(desk, viewing, target);
}

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function toggleOverlay(desk: Desk, overlay: Overlay): Desk {
  return { ...desk, overlays: toggled(desk.overlays, overlay) };
}

export function inspect(desk: Desk, viewing: Viewing, field: string | null): Desk {
  return { ...goTo(desk, viewing, stepOf(desk)), panel: 'frame', selected: field };
}

export function deathOf({ type, step, seats }: Moment): Death | undefined {
  return type === 'death' ? { step, seat: seats[0] } : undefined;
}

export const deathsOf = ({ landmarks }: Viewing): Death[] => landmarks.flatMap((moment) => deathOf(moment) ?? []);

export const isSameDeath = (one: Death, other: Death | null): boolean =>
  one.step === other?.step && one.seat === other.seat;

export function askWhy(desk: Desk, viewing: Viewing, death: Death): Desk {
  // Keeping the same object keeps the answer that is already there.
  return {
    ...goTo(desk, viewing, death.step),
    panel: 'why',
    death: isSameDeath(death, desk.death) ? desk.death : death,
  };
}

/** Explains the death nearest the playhead or, if that one is being explained already, its neighbour in `direction`. */
export function askWhyNearby(desk: Desk, viewing: Viewing, direction: Direction): Desk {
  const deaths = deathsOf(viewing);
  if (deaths.length === 0) return { ...desk, panel: 'why' };
  const distance = ({ step }: Death): number => Math.abs(step - stepOf(desk));
  const nearest = deaths.reduce((best, death) => (distance(death) < distance(best) ? death : best));
  const current = desk.panel === 'why' ? deaths.findIndex((death) => isSameDeath(death, desk.death)) : -1;
  const isAtCurrent = current >= 0 && distance(deaths[current]) === distance(nearest);
  return askWhy(desk, viewing, isAtCurrent ? deaths[(current + direction + deaths.length) % deaths.length] : nearest);
}

export function openScenario(desk: Desk, viewing: Viewing, step: number): Desk {
  return { ...goTo(desk, viewing, step), dialog: { name: 'scenario', step } };
}
