import { format, rollups } from 'd3';
import { counted } from '../../web/text/wording.ts';
import type { Axis, PointResult, SweepResults, SweepSummary, Verdict } from '../types.ts';
import { everyPoint, isBaseline, type Focus } from './focus.ts';

export const VERDICTS: readonly Verdict[] = ['met', 'undecided', 'missed'];
export const TARGET_WORDS: Readonly<Record<Verdict, string>> = { met: 'Met', missed: 'Missed', undecided: 'Undecided' };
export const FAIRNESS_WORDS: Readonly<Record<Verdict, string>> = {
  met: 'Fair',
  missed: 'Unfair',
  undecided: 'Undecided',
};

export function axisFormat({ relative }: Pick<Axis, 'relative'>): (value: number) => string {
  return (value) => `${relative ? '×' : ''}${format(',.6~r')(value)}`;
}

/** Such as "hard, 3 × normal". */
export function lineUpName(bots: readonly string[]): string {
  const counts = rollups(
    bots,
    ({ length }) => length,
    (name) => name,
  );
  return counts.map(([name, count]) => (count === 1 ? name : `${count} × ${name}`)).join(', ');
}

/** It names the line-up only where that tells points apart. */
export function pointName({ lineUps, design }: SweepResults, { name, bots }: PointResult): string {
  if (lineUps.length === 1) return name;
  return design === 'single' ? lineUpName(bots) : `${name} · ${lineUpName(bots)}`;
}

export function mapName({ maps }: SweepSummary, map: number | null): string {
  return map === null && maps.length > 1 ? 'all maps' : maps[map ?? 0];
}

/** How a sweep was set up, a few words for each choice. */
export function describeSweep(
  { pointCount, lineUps, maps, seed }: SweepSummary,
  { rounds, changedKnobs = {} }: Partial<Pick<SweepResults, 'rounds' | 'changedKnobs'>> = {},
): string[] {
  return [
    counted(pointCount, 'point'),
    lineUps.length === 1 ? lineUpName(lineUps[0]) : counted(lineUps.length, 'line-up'),
    ...(rounds ? [rounds === 1 ? 'single rounds' : `best of ${rounds}`] : []),
    maps.length === 1 ? maps[0] : counted(maps.length, 'map'),
    `seed “${seed}”`,
    ...Object.entries(changedKnobs).map(([name, value]) => `${name} = ${value}`),
  ];
}

/** Such as "Breaks the escape proof". */
export function describeBrokenProofs({ proofs }: Pick<PointResult, 'proofs'>): string[] {
  return proofs.filter(({ holds }) => !holds).map(({ label }) => `Breaks the ${lowerFirst(label)}`);
}

export const lowerFirst = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);

/** "a, b and c", or "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length <= 1 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** The chosen point, and its map if one is chosen. */
export function placeName({ results, point, map }: Focus): string {
  return `${pointName(results, point)}${map === null ? '' : `, on ${results.maps[map]}`}`;
}

/** Follows the chosen point's name. */
export function describeRole({ results, point, baseline }: Focus): string {
  if (isBaseline(point)) return 'is the baseline';
  if (results.design === 'single') return `against ${pointName(results, baseline)}`;
  return /^baseline$/i.test(baseline.name) ? 'against the baseline' : `against the baseline, ${baseline.name}`;
}

/** How much was played, then how it was set up. */
export function describePlay(results: SweepResults): string[] {
  const played = counted(results.matches, 'match', 'matches');
  return [results.status === 'finished' ? played : `unfinished: ${played} so far`, ...describeSweep(results, results)];
}

/** A line under the title of a chart that is saved, and so seen away from its sweep. */
export function captionOf(focus: Focus, isOfPoint: boolean): string {
  const place = isOfPoint && everyPoint(focus.results).length > 1 ? [`At ${placeName(focus)}`] : [];
  return [...place, focus.results.title, ...describePlay(focus.results)].join(' · ');
}

/** The start of a name for exported files that every system takes. */
export function stemOf({ title }: SweepSummary): string {
  return (title.toLowerCase().match(/[a-z0-9]+/g) ?? ['sweep']).join('-').slice(0, 48).replace(/-$/, '');
}
