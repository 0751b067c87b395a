import type { BlockbusterFrame } from '../../../../sim/blockbuster/frame.ts';

const POP_STEPS = 60;

/** Points that came in a rush, shown as one. */
export interface Award {
  readonly title: string;
  readonly points: number;
  readonly step: number;
}

export function awardAfter(award: Award | null, { events, step, structures, plane }: BlockbusterFrame): Award | null {
  const points = events.reduce((sum, event) => sum + (event.points ?? 0), 0);
  if (points === 0) return award;
  const running = award !== null && step - award.step < POP_STEPS / 2 ? award : { title: '', points: 0 };
  const fallen = events.find(({ type }) => type === 'towerToppled')?.structure;
  const isLandmark = fallen !== undefined && structures[fallen].isLandmark;
  const title =
    fallen === undefined
      ? running.title
      : fallen === plane.called
        ? 'Called it!'
        : isLandmark
          ? 'Landmark!'
          : 'Topple!';
  return { title, points: running.points + points, step };
}

/** A tween by the game's own steps, so that it starts again with each award and holds still in a pause. */
export function popAt(award: Award, step: number): { readonly opacity: number; readonly rise: number } | null {
  const age = (step - award.step) / POP_STEPS;
  return age < 1 ? { opacity: 1 - age ** 3, rise: 0.9 * age } : null;
}
