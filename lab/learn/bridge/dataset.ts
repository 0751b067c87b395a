import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import { loadGame } from '../../../sim/index.ts';
import { makeFolder, onDisk } from '../../files/disk.ts';
import { createEnvironment } from '../environment.ts';
import type { Environment, EnvironmentOptions, EnvironmentSpec } from '../types.ts';
import { MAX_ARRAY_BYTES, textArray, writeNpz, type NamedArray } from './npz.ts';
import { Spool } from './spool.ts';

const DATASET_FORMAT = 'fizzlab-dataset';
const DATASET_VERSION = 1;
/** The first array, which says what the others are. */
const ABOUT = 'fizzlab';
/** Where a zip has the name of its first entry. */
const FIRST_NAME_AT = 30;
const CHUNK_SAMPLES = 64;
const OUTCOMES = { win: 1, draw: 0, loss: -1, truncated: 0 };

export interface DatasetRequest {
  readonly path: string;
  readonly samples: number;
  /** The teacher plays, in one environment, so that an episode's samples follow each other. */
  readonly options: Omit<EnvironmentOptions, 'count' | 'teacher'> & { readonly teacher: string };
  readonly signal?: AbortSignal;
  readonly onProgress?: (samples: number) => void;
}

/** Episodes by how they ended. */
export type Endings = Record<keyof typeof OUTCOMES, number>;

/** All arrays but the planes, which are by far the largest and go straight into the file. */
type Spooled =
  | 'scalars'
  | 'masks'
  | 'actions'
  | 'rewards'
  | 'terminated'
  | 'truncated'
  | 'episodes'
  | 'outcomes'
  | 'final_planes'
  | 'final_scalars';
type Spools = Record<Spooled, Spool>;
type Layout = Record<Spooled, { per: 'sample' | 'episode'; type: string; row: number[] }>;

function layOut({ planes, height, width, scalars, actions }: EnvironmentSpec): Layout {
  return {
    scalars: { per: 'sample', type: '|u1', row: [scalars.length] },
    masks: { per: 'sample', type: '|b1', row: [actions.length] },
    actions: { per: 'sample', type: '|u1', row: [] },
    rewards: { per: 'sample', type: '<f4', row: [] },
    terminated: { per: 'sample', type: '|b1', row: [] },
    truncated: { per: 'sample', type: '|b1', row: [] },
    episodes: { per: 'sample', type: '<i4', row: [] },
    outcomes: { per: 'episode', type: '|i1', row: [] },
    final_planes: { per: 'episode', type: '|u1', row: [planes.length, height, width] },
    final_scalars: { per: 'episode', type: '|u1', row: [scalars.length] },
  };
}

/** Lets a bot play, and saves what it saw, chose and earned. Memory does not grow with the number of samples. */
export async function writeDataset(request: DatasetRequest): Promise<Endings> {
  const { path, samples, options, signal } = request;
  const environment = await createEnvironment(options);
  const { spec } = environment;
  const { rulesVersion } = await loadGame(spec.game);
  refuseTooMany(samples, spec);
  refuseOtherFile(path);
  makeFolder(dirname(path));

  const layout = Object.entries(layOut(spec));
  const spools = Object.fromEntries(layout.map(([name]) => [name, new Spool(path)])) as Spools;
  const endings = { win: 0, draw: 0, loss: 0, truncated: 0 };
  function* arrays(): Generator<NamedArray> {
    const about = { format: DATASET_FORMAT, version: DATASET_VERSION, rulesVersion, spec, options };
    yield textArray(ABOUT, JSON.stringify(about));
    const shape = [samples, spec.planes.length, spec.height, spec.width];
    yield { name: 'planes', type: '|u1', shape, chunks: play(environment, request, spools, endings) };
    const episodes = Object.values(endings).reduce((total, count) => total + count);
    for (const [name, { per, type, row }] of layout) {
      const chunks = spools[name as Spooled].chunks();
      yield { name, type, shape: [per === 'sample' ? samples : episodes, ...row], chunks };
    }
  }
  try {
    await writeNpz(path, arrays(), signal);
    return endings;
  } finally {
    for (const spool of Object.values(spools)) spool.close();
  }
}

/** Gives the planes, and spools the rest. The last sample ends its episode, as truncated if need be. */
function* play(
  environment: Environment,
  { samples, onProgress }: DatasetRequest,
  spools: Spools,
  endings: Endings,
): Generator<Uint8Array> {
  const { spec, observations, finalObservations, masks, teacherActions, rewards, terminated, results } = environment;
  const planesSize = spec.observationSize - spec.scalars.length;
  const rewardBytes = new Uint8Array(rewards.buffer, rewards.byteOffset, rewards.byteLength);
  const episode = new Int32Array(1);
  const episodeBytes = new Uint8Array(episode.buffer);

  const playSample = (isLast: boolean): void => {
    spools.scalars.append(observations.subarray(planesSize));
    spools.masks.append(masks);
    spools.actions.append(teacherActions);
    spools.episodes.append(episodeBytes);
    environment.step(teacherActions);
    const ending = results[0]?.ending ?? (isLast ? 'truncated' : undefined);
    spools.rewards.append(rewardBytes);
    spools.terminated.append(terminated);
    spools.truncated.append([ending === 'truncated' ? 1 : 0]);
    if (ending === undefined) return;
    const last = results[0] === undefined ? observations : finalObservations;
    spools.final_planes.append(last.subarray(0, planesSize));
    spools.final_scalars.append(last.subarray(planesSize));
    spools.outcomes.append([OUTCOMES[ending]]);
    endings[ending]++;
    episode[0]++;
  };

  for (let done = 0; done < samples;) {
    const planes = new Uint8Array(Math.min(CHUNK_SAMPLES, samples - done) * planesSize);
    for (let at = 0; at < planes.length; at += planesSize) {
      planes.set(observations.subarray(0, planesSize), at);
      playSample(++done === samples);
    }
    onProgress?.(done);
    yield planes;
  }
}

function refuseTooMany(samples: number, { observationSize }: EnvironmentSpec): void {
  const most = Math.floor(MAX_ARRAY_BYTES / observationSize / 100_000) * 100_000;
  if (samples <= most) return;
  throw new InputError(
    `a data set holds at most ${most} samples, which fill 4 GB once loaded. Make several, each with its own --seed.`,
  );
}

/** An earlier data set is replaced, and no other file. */
function refuseOtherFile(path: string): void {
  if (path === '') throw new InputError('the name of the file to write is empty.');
  if (!existsSync(path) || (statSync(path).isFile() && startsAsDataset(path))) return;
  throw new InputError(
    `${path}: this already exists and is not a data set, so it was left alone. Choose another name.`,
  );
}

function startsAsDataset(path: string): boolean {
  const name = `${ABOUT}.npy`;
  const start = Buffer.alloc(FIRST_NAME_AT + name.length);
  const file = onDisk(path, 'write', () => openSync(path, 'r+'));
  try {
    return readSync(file, start) === 0 || start.toString('latin1', FIRST_NAME_AT) === name;
  } finally {
    closeSync(file);
  }
}
