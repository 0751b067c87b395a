import { join } from 'node:path';
import { z } from 'zod';
import { countWeights } from '../../bots/core/network.ts';
import type { Policy } from '../../bots/core/policy.ts';
import { loadRoster } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import { hashText } from '../../sim/core/hash.ts';
import { createRandom } from '../../sim/core/random.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { DEFAULT_GAME } from '../../sim/index.ts';
import { hashPolicy, readCheckpoint } from './checkpoint.ts';
import { loadCourse } from './environment.ts';
import { OUTCOME_REWARD, type Course } from './episode.ts';
import { findSparringBot } from './sparring.ts';
import * as types from './types.ts';
import { TRAINING_DEFAULTS as DEFAULTS, type TrainingPlan } from './types.ts';

/** What a user chooses. `from` is a checkpoint's path. */
export type TrainingRequest = Partial<
  Omit<TrainingPlan, 'format' | 'version' | 'botVersions' | 'rulesVersion' | 'from'>
> & { readonly from?: string };

/** A plan, and the policy that it starts with. */
export interface Training {
  readonly plan: TrainingPlan;
  readonly start: Policy;
}

/** More would outgrow the progress file that a resume has to read. */
const MAX_ITERATIONS = 20_000;

const samples = z.int().min(0).max(types.MAX_SAMPLES);
const numbersSchema = z.object({
  imitationSamples: samples,
  ppoSamples: samples,
  batch: z.int().min(types.MIN_BATCH).max(types.MAX_BATCH),
  hidden: z.array(z.int().min(1).max(types.MAX_HIDDEN_WIDTH)).min(1).max(types.MAX_HIDDEN_LAYERS),
  learningRate: z.number().positive().max(1),
  entropyBonus: z.number().min(0).max(1),
});

/** Fills in the defaults, and refuses all that is wrong before anything is written. */
export async function planTraining(request: TrainingRequest): Promise<Training> {
  const { game = DEFAULT_GAME, seed = '1', seats, maps, knobs = {} } = request;
  const { tiers } = await loadRoster(game);
  const { teacher = tiers[tiers.length - 1], opponents = tiers.slice(1) } = request;
  const course = await loadCourse({ game, teacher, opponents, seats, maps, knobs, reward: request.reward });
  const from = request.from === undefined ? undefined : readCheckpoint(course, request.from);
  if (from !== undefined && request.hidden !== undefined) {
    throw new InputError('a policy to start from brings its own layers. Leave out --hidden.');
  }
  const numbers = parseWith(numbersSchema, {
    imitationSamples: request.imitationSamples ?? (from === undefined ? DEFAULTS.imitationSamples : 0),
    ppoSamples: request.ppoSamples ?? DEFAULTS.ppoSamples,
    batch: request.batch ?? DEFAULTS.batch,
    hidden: from?.sizes.slice(1, -1) ?? request.hidden ?? DEFAULTS.hidden,
    learningRate: request.learningRate ?? DEFAULTS.learningRate,
    entropyBonus: request.entropyBonus ?? DEFAULTS.entropyBonus,
  });
  const total = numbers.imitationSamples + numbers.ppoSamples;
  if (total === 0) throw new InputError('there is nothing to learn from. Give --imitation or --ppo some samples.');
  const leastBatch = Math.ceil(total / MAX_ITERATIONS);
  if (numbers.batch < leastBatch) {
    throw new InputError(
      `that would take over ${MAX_ITERATIONS} iterations. Give a --batch of at least ${leastBatch}.`,
    );
  }

  const bots = await Promise.all([teacher, ...opponents].map((name) => findSparringBot(course.game, name)));
  const plan: TrainingPlan = {
    format: types.TRAINING_FORMAT,
    version: types.TRAINING_VERSION,
    game: course.game.id,
    seed,
    teacher: bots[0].name,
    opponents: bots.slice(1).map(({ name }) => name),
    botVersions: Object.fromEntries(bots.map(({ name, version }) => [name, version])),
    rulesVersion: course.game.rulesVersion,
    seats: course.configs[0].seats,
    maps: maps ?? course.game.maps,
    knobs: Object.fromEntries(Object.entries(knobs).sort()),
    repeat: request.repeat ?? from?.repeat ?? 1,
    reward: request.reward ?? Object.keys(course.encoder.shapings)[0] ?? OUTCOME_REWARD,
    ...numbers,
    from: from === undefined ? null : hashPolicy(from),
  };
  const { repeat, encoder } = await courseOf(plan);
  const sizes = [encoder.features.count, ...plan.hidden, encoder.actions.length + 1];
  return { plan, start: { sizes, repeat, weights: from?.weights ?? drawWeights(sizes, seed) } };
}

export function courseOf(plan: TrainingPlan): Promise<Course> {
  const { game, teacher, opponents, seats, maps, knobs, repeat, reward } = plan;
  return loadCourse({ game, teacher, opponents, seats, maps, knobs, repeat, reward });
}

/** The same plan always gets the same folder, so asking for it again resumes it. */
export function defaultTrainingFolder(root: string, plan: TrainingPlan): string {
  return join(root, `train-${plan.game}-${hashText(JSON.stringify(plan)).slice(0, 12)}`);
}

/** About how many features hold at once, which is what the first layer's sums grow with. */
const TYPICAL_ACTIVE = 100;

/** He's uniform initialisation, with a last layer so small that the first policy is close to random play. */
function drawWeights(sizes: readonly number[], seed: string): Float32Array {
  const random = createRandom('weights', seed);
  const weights = new Float32Array(countWeights(sizes));
  for (let layer = 0, at = 0; layer + 1 < sizes.length; at += sizes[++layer]) {
    const reach =
      Math.sqrt(6 / (layer === 0 ? 4 * TYPICAL_ACTIVE : sizes[layer])) / (layer + 2 === sizes.length ? 50 : 1);
    for (let left = sizes[layer] * sizes[layer + 1]; left > 0; left--) weights[at++] = (2 * random() - 1) * reach;
  }
  return weights;
}
