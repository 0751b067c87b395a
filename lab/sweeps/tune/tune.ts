// Searches knobs for targets with a few sweeps that close in, and then judges its answer on seeds that it has not seen.
import { InputError } from '../../../sim/core/errors.ts';
import { loadGame } from '../../../sim/index.ts';
import { findKnob } from '../../files/typed-text.ts';
import { planSweep } from '../plan.ts';
import { MAX_POINTS, type SweepPlan, type SweepPoint, type SweepRequest, type SweepResults } from '../types.ts';
import { candidatesOf, compareCandidates, type Candidate } from './candidates.ts';
import { makeLadder, narrowAround, spreadOver, type Ladder } from './ladder.ts';

const MAX_STAGES = 4;
const USUAL_SEARCH_MATCHES = 240;
const CONFIRM_FACTOR = 8;
/** The values of each knob in a stage, by how many knobs vary. More knobs than this are sampled. */
const GRID_VALUES = [1, 7, 5, 3];
const SAMPLE_POINTS_PER_KNOB = 8;

/** `matches` is for each point of the search. */
export type TuneRequest = Omit<SweepRequest, 'precision'> & { readonly confirmMatches?: number };

export interface TunePlan {
  readonly request: TuneRequest;
  readonly ladders: readonly Ladder[];
  /** The first stage, which spans every range. */
  readonly opening: SweepPlan;
  /** The search may end sooner. */
  readonly mostMatches: number;
}

export interface Stage {
  readonly settings: number;
  readonly matches: number;
  readonly digest: string | null;
  /** The name of the best setting so far. */
  readonly leader: string;
}

export interface Tuning {
  readonly stages: readonly Stage[];
  readonly confirmation: SweepResults;
  /** As the confirmation found it. */
  readonly answer: Candidate;
  readonly atEnds: NonNullable<SweepResults['best']>['atEnds'];
}

/** Plays one sweep of a tuning. `name` is unique among them, and fit for a folder. */
export type StagePlayer = (plan: SweepPlan, name: string) => Promise<SweepResults>;

type Row = NonNullable<SweepRequest['table']>[number];

/** Refuses now whatever a later stage could be refused for its size. */
export async function planTuning(request: TuneRequest): Promise<TunePlan> {
  const { axes = [], table = [], targets = [] } = request;
  if (targets.length === 0) throw new InputError('tune needs a target, such as --target "median round 45 to 75 s".');
  if (axes.length + table.length === 0) throw new InputError('tune needs a knob to turn: give --knob NAME=FROM:TO.');
  const { knobs } = await loadGame(request.game);
  const ladders = axes.map((axis) => makeLadder(axis, findKnob(axis.knob, knobs)));
  const opening = await planStage(request, ladders, table, 1);
  const confirmation = await planConfirmation(request, opening.points[0], table.at(0));
  const mostMatches = opening.matches * (axes.length > 0 ? MAX_STAGES : 1) + confirmation.matches;
  return { request, ladders, opening, mostMatches };
}

/** Undefined if a stage was stopped before its end. */
export async function tune(
  { request, ladders: whole, opening }: TunePlan,
  play: StagePlayer,
): Promise<Tuning | undefined> {
  const stages: Stage[] = [];
  const played = new Set<string>();
  let [ladders, plan] = [whole, opening];
  let rows = (request.table ?? []).map(({ name, knobs }, at): Row => ({ name: name ?? `Row ${at + 1}`, knobs }));
  let best: Candidate | undefined;

  for (;;) {
    const results = await play(plan, `search-${stages.length + 1}`);
    if (results.status !== 'finished') return undefined;
    // Every stage has the same seeds and matches, so that a point of one can be held against a point of another.
    const candidates = candidatesOf(results);
    best = [...(best === undefined ? [] : [best]), ...candidates].sort(compareCandidates)[0];
    const [leader] = best.points;
    stages.push({ settings: candidates.length, matches: results.matches, digest: results.digest, leader: leader.name });
    if (rows.length > 1) rows = [rows[Math.floor((leader.id * rows.length) / candidates.length)]];
    for (const point of plan.points) played.add(settingKey(point));
    if (stages.length === MAX_STAGES) break;

    const share = varying(ladders) === 1 ? 1 / 3 : 1 / 2;
    ladders = ladders.map((ladder) => narrowAround(ladder, valueAt(leader, ladder), share));
    plan = await planStage(request, ladders, rows, stages.length + 1);
    if (plan.points.every((point) => played.has(settingKey(point)))) break;
  }

  const [chosen] = best.points;
  const confirmation = await play(await planConfirmation(request, chosen, rows.at(0)), 'confirmation');
  if (confirmation.status !== 'finished') return undefined;
  return { stages, confirmation, answer: candidatesOf(confirmation)[0], atEnds: endsOf(chosen, whole) };
}

function planStage(
  request: TuneRequest,
  ladders: readonly Ladder[],
  table: readonly Row[],
  stage: number,
): Promise<SweepPlan> {
  const knobs = varying(ladders);
  const usualSample = knobs < GRID_VALUES.length ? undefined : SAMPLE_POINTS_PER_KNOB * knobs;
  const sample = knobs === 0 ? undefined : (request.sample ?? usualSample);
  return planSweep({
    ...sharedPart(request),
    title: `${request.title ?? 'Tuning'}: search ${stage}`,
    axes: ladders.map((ladder) => spreadOver(ladder, sample === undefined ? GRID_VALUES[knobs] : MAX_POINTS)),
    sample,
    table,
    matches: request.matches ?? USUAL_SEARCH_MATCHES,
  });
}

function planConfirmation(request: TuneRequest, point: SweepPoint, row: Row | undefined): Promise<SweepPlan> {
  return planSweep({
    ...sharedPart(request),
    title: `${request.title ?? 'Tuning'}: confirmation`,
    seed: `${request.seed}/fresh`,
    axes: request.axes?.map(({ knob, relative }) => ({ knob, relative, values: [valueAt(point, { knob, relative })] })),
    table: row && [row],
    matches: request.confirmMatches ?? CONFIRM_FACTOR * (request.matches ?? USUAL_SEARCH_MATCHES),
  });
}

function sharedPart({ game, lineUps, knobs, baseline, maps, rounds, seed, targets }: TuneRequest): SweepRequest {
  return { game, lineUps, knobs, baseline, maps, rounds, seed, targets };
}

function varying(ladders: readonly Ladder[]): number {
  return ladders.filter(({ low, high }) => low < high).length;
}

function valueAt({ knobs, factors }: SweepPoint, { knob, relative }: { knob: string; relative?: boolean }): number {
  return (relative ? factors : knobs)[knob];
}

function settingKey({ knobs, factors }: SweepPoint): string {
  return JSON.stringify([knobs, factors]);
}

function endsOf(point: SweepPoint, ladders: readonly Ladder[]): Tuning['atEnds'] {
  return ladders.flatMap((ladder) => {
    const [at, last] = [ladder.rungs.indexOf(valueAt(point, ladder)), ladder.rungs.length - 1];
    return last > 0 && (at === 0 || at === last)
      ? [{ knob: ladder.knob, end: at === 0 ? 'low' : 'high' } as const]
      : [];
  });
}
