import { mapNamesOf } from '../../../runs/plan-parts.ts';
import { readBouts, type Bout } from './evidence.ts';
import { measureGates, type Gate } from './measure.ts';
import type { Trials } from './trials.ts';

export interface SettingGates {
  /** Such as "trickle 2", or "Baseline" where no knob is swept. */
  readonly setting: string;
  /** For each class, never pooled. */
  readonly gates: readonly Gate[];
  /** The same over all classes, for the figures that a small run has too few matches for. */
  readonly pooled: readonly Gate[];
}

/** From the folders of the finished sweeps. */
export async function readGates(trials: Trials, folders: Record<keyof Trials, string>): Promise<SettingGates[]> {
  const field = await readBouts(folders.field, trials.field);
  const challenge = await readBouts(folders.challenge, trials.challenge);
  return [...new Set(trials.field.points.map(({ name }) => name))].map((setting) => {
    const measure = (mapClass: string, map?: number): Gate[] => {
      const isOwn = (bout: Bout): boolean => bout.setting === setting && bout.map === (map ?? bout.map);
      return measureGates(mapClass, { field: field.filter(isOwn), challenge: challenge.filter(isOwn) });
    };
    return { setting, gates: mapNamesOf(trials.field).flatMap(measure), pooled: measure('all') };
  });
}
