import type { Game, GameConfig } from '../../sim/core/game.ts';
import type { Proof, Survey, Surveyor } from '../../sim/core/survey.ts';
import type { Pairing, Stage, StoredMatch } from '../runs/kind.ts';
import type { Sample } from '../stats/ratio.ts';
import { SweepOrder } from './order.ts';
import { applySetting } from './settings.ts';
import type { SweepPlan } from './types.ts';

type ByName<Value> = Readonly<Record<string, Value>>;

/** What a sweep adds to a line of results.jsonl. All is by name, so that a game may come to measure more. */
interface StoredSurvey {
  readonly ratios: ByName<Sample>;
  /** For the metrics that have a median. */
  readonly values: ByName<readonly number[]>;
  /** By mark on a round's clock: how many were counted there, and each series' total. */
  readonly counted: readonly number[];
  readonly series: ByName<readonly number[]>;
  /** A cell and its count in turn, for the cells that have one. */
  readonly layers: ByName<readonly number[]>;
  /** Only in a point's first match on each map. */
  readonly proofs?: readonly Proof[];
}

export type SweepMatch = StoredMatch & StoredSurvey;

export function stageSweep(plan: SweepPlan, game: Game, surveyor: Surveyor): Stage {
  const order = new SweepOrder(plan);
  const configs = new Map<number, GameConfig>();
  const configOf = ({ map, entrants, point = 0 }: Pairing): GameConfig => {
    const key = point * plan.configs.length + map;
    const config = configs.get(key) ?? applySetting(game, plan.configs[map], plan.points[point], entrants.length);
    configs.set(key, config);
    return config;
  };
  return {
    configOf,
    observe(index) {
      const config = configOf(order.pairingAt(index));
      const watcher = surveyor.watch(config);
      return {
        onStart: (state) => watcher.onStart?.(state),
        onStep: (state, actions) => watcher.onStep(state, actions),
        finish: (outcome): StoredSurvey => ({
          ...storeSurvey(watcher.finish(outcome), surveyor),
          ...(order.isFirstOfItsMap(index) && { proofs: surveyor.prove(config) }),
        }),
      };
    },
  };
}

function storeSurvey({ metrics, marks, layers }: Survey, surveyor: Surveyor): StoredSurvey {
  const ratios: Record<string, Sample> = {};
  const values: Record<string, readonly number[]> = {};
  for (const [name, metric] of Object.entries(metrics)) {
    if ('total' in metric) ratios[name] = [metric.total, metric.count];
    else values[name] = metric;
  }
  const column = (at: number): number[] => marks.map((mark) => mark[at]);
  return {
    ratios,
    values,
    counted: column(0),
    series: Object.fromEntries(surveyor.series.map(({ name }, at) => [name, column(at + 1)])),
    layers: Object.fromEntries(surveyor.layers.map(({ name }, at) => [name, packCounts(layers[at])])),
  };
}

function packCounts(counts: ArrayLike<number>): number[] {
  const packed: number[] = [];
  for (let cell = 0; cell < counts.length; cell++) if (counts[cell] > 0) packed.push(cell, counts[cell]);
  return packed;
}
