import type { Moment, Viewing } from '../match/viewing.ts';

/** Shapes around (0, 0), within 6 units, so that colour is never the only clue. */
const LOOKS = [
  { colour: 'var(--danger)', path: 'M-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z' },
  { colour: 'var(--entrant-2)', path: 'M0-5l5 5-5 5-5-5z' },
  { colour: 'var(--accent)', path: 'M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0' },
  { colour: 'var(--entrant-4)', path: 'M-5-4h10L0 5z' },
  { colour: 'var(--entrant-6)', path: 'M-3.5-3.5h7v7h-7z' },
  { colour: 'var(--entrant-3)', path: 'M-5 4h10L0-5z' },
];

export interface MarkKind {
  readonly type: string;
  readonly label: string;
  readonly colour: string;
  readonly path: string;
  readonly count: number;
}

/** By type, the game's labelled events that happen in this replay. A type looks the same in every replay of its game. */
export function markKinds({ script, landmarks }: Viewing): Map<string, MarkKind> {
  const labelled = Object.entries(script.game.eventTypes).flatMap(([type, label]) => (label ? [{ type, label }] : []));
  const kinds = labelled.map(({ type, label }, index) => {
    const count = landmarks.filter((landmark) => landmark.type === type).length;
    return { type, label, count, ...LOOKS[index % LOOKS.length] };
  });
  return new Map(kinds.filter(({ count }) => count > 0).map((kind) => [kind.type, kind]));
}

/** Leaves out each mark that would cover the last of its type in its lane. Deaths are buttons, so they all stay. */
export function thinOut(moments: readonly Moment[], gapSteps: number): Moment[] {
  const lastSteps = new Map<string, number>();
  return moments.filter(({ type, seats, step }) => {
    const lane = `${type} ${seats[0]}`;
    if (type !== 'death' && step - (lastSteps.get(lane) ?? -Infinity) < gapSteps) return false;
    lastSteps.set(lane, step);
    return true;
  });
}
