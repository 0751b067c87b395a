import { resolve } from 'node:path';
import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { loadGame } from '../../sim/index.ts';
import { loadSurveyor } from '../games/index.ts';
import { isLocked } from '../runs/lock.ts';
import { hashPlan } from '../runs/plan-format.ts';
import { openResults, readPlan, readRun } from '../runs/store.ts';
import { detailOf } from './detail.ts';
import { openTally } from './kind.ts';
import { resultsOf } from './results.ts';
import type { SweepTally } from './tally.ts';
import type { PointDetail, SweepPlan, SweepResults } from './types.ts';

const MAX_FOLLOWED_SWEEPS = 4;

/** A tally of the first `bytes` of a sweep's results, the last of which is `lastLine`. */
interface Follower {
  readonly game: Game;
  readonly tally: SweepTally;
  bytes: number;
  lastLine: string;
  results?: { readonly samples: number; readonly value: SweepResults };
}

/** The least recently read first. */
const followers = new Map<string, Promise<Follower | undefined>>();

/** Any sweep's results, even while another process plays it. It writes nothing, and reads each line only once. */
export async function readSweep(folder: string): Promise<SweepResults> {
  const { status, pace } = isLocked(folder) ? await readRun(folder) : { status: 'interrupted' as const, pace: null };
  const follower = await follow(folder);
  const { tally, game } = follower;
  if (follower.results?.samples !== tally.samples) {
    follower.results = { samples: tally.samples, value: resultsOf(tally, game) };
  }
  const results = { ...follower.results.value, ...tally.summarise() };
  return tally.isFinished || status !== 'running' ? results : { ...results, status, pace };
}

export async function readPointDetail(folder: string, point: number, map?: number): Promise<PointDetail> {
  const { tally, game } = await follow(folder);
  const check = (kind: string, id: number, count: number): void => {
    if (Number.isInteger(id) && id >= 0 && id < count) return;
    throw new InputError(`${folder}: this sweep has no ${kind} ${id}: it has ${kind}s 0 to ${count - 1}.`);
  };
  check('point', point, tally.plan.points.length);
  if (map !== undefined) check('map', map, tally.plan.configs.length);
  return detailOf(tally, game, await loadSurveyor(game.id), point, map);
}

/** Callers take turns, each going on from where the last one stopped. */
function follow(folder: string): Promise<Follower> {
  const plan = readPlan(folder);
  if (!('points' in plan)) throw new InputError(`${folder}: this run is a tournament, and not a sweep.`);
  const key = `${resolve(folder)} ${hashPlan(plan)}`;
  const next = Promise.resolve(followers.get(key)).then((follower) => catchUp(folder, plan, follower));
  followers.delete(key);
  followers.set(
    key,
    next.catch(() => undefined),
  );
  if (followers.size > MAX_FOLLOWED_SWEEPS) followers.delete([...followers.keys()][0]);
  return next;
}

async function catchUp(folder: string, plan: SweepPlan, known: Follower | undefined): Promise<Follower> {
  const results = openResults(folder, plan);
  const follower =
    known !== undefined && results.hasLineBefore(known.bytes, known.lastLine)
      ? known
      : { game: await loadGame(plan.game, plan.rulesVersion), tally: await openTally(plan), bytes: 0, lastLine: '' };
  const { tally } = follower;
  follower.bytes = await results.stream((match, line) => tally.add(match, (follower.lastLine = line)), undefined, {
    bytes: follower.bytes,
    matches: tally.matches,
  });
  return follower;
}
