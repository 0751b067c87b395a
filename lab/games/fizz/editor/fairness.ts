// The spawn-fairness test: a sweep of the draft alone, with no knob varied and the same bot at every spawn.
import { fizz } from '../../../../sim/fizz/game.ts';
import { formatTile } from '../../../../sim/fizz/grid.ts';
import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
import { formatDraft } from '../../../../sim/fizz/maps/draft-text.ts';
import { SPAWN_GLYPH, tilesWith } from '../../../../sim/fizz/maps/map.ts';
import type { RunDetail } from '../../../serve/protocol.ts';
import { spawnWins } from '../../../sweeps/report/focus.ts';
import { FAIR_SPAWN_EDGE, type PointResult } from '../../../sweeps/types.ts';
import { Failure, fetchRun } from '../../../web/client/api.ts';
import { fetchSweep, startSweep } from '../../../web/client/sweeps.ts';
import { formatShare } from '../../../web/text/wording.ts';

/** Enough for an even map to be shown fair. */
export const USUAL_TRIAL_MATCHES = 3000;

export interface Trial {
  /** The sweep's. */
  readonly id: string;
  /** `playOf` the draft that was tested. */
  readonly play: string;
  readonly matches: number;
}

export interface TrialNews {
  readonly run: RunDetail;
  /** Undefined before the first results. */
  readonly point?: PointResult;
}

/** A result stands for as long as this is the same. */
export function playOf({ grid, pack, dropWeights }: MapDraft): string {
  return [...grid, pack, ...dropWeights.map(Number)].join();
}

export async function startTrial(draft: MapDraft, matches: number): Promise<Trial> {
  const map = fizz.parseMap(formatDraft({ ...draft, original: '' }), draft.name);
  const lineUp = new Array<string>(draft.players).fill('normal');
  const request = { game: fizz.id, title: `Spawn fairness of ${map.name}`, seed: '1', rounds: 1, matches };
  const { id } = await startSweep({ ...request, lineUps: [lineUp], maps: [map] });
  return { id, play: playOf(draft), matches };
}

/** Null if the lab has no such run, as when its folder was deleted. */
export async function fetchTrial(id: string): Promise<TrialNews | null> {
  try {
    // The run is asked first, so that one which has finished comes with its last results.
    const run = await fetchRun(id);
    const results = run.summary && run.summary.matches > 0 ? await fetchSweep(id) : null;
    return { run, point: results?.points[0] };
  } catch (error) {
    if (error instanceof Failure && error.kind === 'missing') return null;
    throw error;
  }
}

/** Each spawn's share of the wins, by its tile. Seats take the spawns in reading order. */
export function sharesByTile(point: PointResult, grid: readonly string[]): Map<number, number> {
  const spawns = tilesWith(grid, SPAWN_GLYPH);
  return new Map(spawnWins(point, spawns.length).map(({ mean }, seat) => [spawns[seat], mean]));
}

export function describeFairness(point: PointResult, grid: readonly string[]): string {
  const shares = [...sharesByTile(point, grid)];
  if (shares.length === 0) return 'No round had a winner, so the spawns cannot be compared.';
  const even = 1 / shares.length;
  const band = `${FAIR_SPAWN_EDGE * 100} points of an even ${formatShare(even)}`;
  if (point.fairness === 'met') return `Every spawn wins within ${band}.`;
  const [tile, share] = shares.reduce((most, next) =>
    Math.abs(next[1] - even) > Math.abs(most[1] - even) ? next : most,
  );
  const worst = `The spawn at ${formatTile(tile)} wins ${formatShare(share)}`;
  return point.fairness === 'missed'
    ? `${worst}, which is not within ${band}.`
    : `${worst}. It takes more matches to tell whether that is truly within ${band}.`;
}
