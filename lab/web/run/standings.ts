import { DEFAULT_GAME } from '../../../sim/index.ts';
import type { AnySummary, RunSummary } from '../../runs/types.ts';
import type { RunDetail, RunView } from '../../serve/protocol.ts';
import { describeSweep } from '../../sweeps/report/naming.ts';
import { counted, formatCount, lineUp } from '../text/wording.ts';

const ENTRANT_COLOURS = 8;

export function entrantColour(entrant: number): string {
  return `var(--entrant-${entrant % ENTRANT_COLOURS})`;
}

export function runTitle({ id, title, labels, summary }: RunView): string {
  if (summary?.kind === 'tournament' && summary.gauntlet)
    return `${labels[0]} against ${labels.length === 2 ? labels[1] : `a field of ${labels.length - 1}`}`;
  return title ?? (labels.length === 0 ? id : lineUp(labels));
}

export function isActive({ state }: RunView): boolean {
  return state === 'running' || state === 'queued';
}

/** What sets a run apart from a plain tournament. */
export function kindName({ title, summary }: RunView): string | undefined {
  if (title !== null || summary?.kind === 'sweep') return 'Sweep';
  return summary?.sprt ? 'Sequential test' : summary?.gauntlet ? 'Gauntlet' : undefined;
}

/** Nobody knows a sequential test's length, so it goes by the matches played. */
export function describeLength(summary: AnySummary): string {
  const isTest = summary.kind === 'tournament' && summary.sprt !== undefined;
  return counted(isTest ? summary.matches : summary.plannedMatches, 'match', 'matches');
}

/** How a run was set up, a few words for each choice. */
export function describeSetup(
  summary: AnySummary,
  settings: Partial<Pick<RunDetail, 'rounds' | 'changedKnobs'>> = {},
): string[] {
  const game = summary.game === DEFAULT_GAME ? [] : [summary.game];
  if (summary.kind === 'sweep') return [...game, ...describeSweep(summary, settings)];
  const { seats, maps, seed } = summary;
  const { rounds, changedKnobs = {} } = settings;
  return [
    ...game,
    seats === 2 ? 'duels' : `${seats} seats`,
    ...(rounds ? [`best of ${rounds}`] : []),
    maps.length === 1 ? maps[0] : counted(maps.length, 'map'),
    `seed “${seed}”`,
    ...Object.entries(changedKnobs).map(([name, value]) => `${name} = ${value}`),
  ];
}

/** A warning for a plan that ends partway through a block, since its win rates then favour some entrants. */
export function describeImbalance({ plannedMatches, blockMatches }: RunSummary): string {
  if (plannedMatches % blockMatches === 0) return '';
  return `Line-ups, seats and maps are not evenly covered; a multiple of ${formatCount(blockMatches)} matches would be.`;
}
