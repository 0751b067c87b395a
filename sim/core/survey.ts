import type { GameConfig, Metric, Outcome, Point } from './game.ts';
import type { MatchWatcher } from './match.ts';

export interface MetricInfo {
  readonly name: string;
  /** A few words, for a chart's axis. */
  readonly label: string;
  readonly meaning: string;
  /** A share is a fraction, and is shown in per cent. */
  readonly unit: 'seconds' | 'ticks' | 'share' | 'count';
  /** The heading to list it under. */
  readonly group: string;
  /** What else a designer may call it in a target, in lower case. */
  readonly aliases?: readonly string[];
  /** For a median: the metric that is the mean of the same values. */
  readonly medianOf?: string;
}

/** An exact check of a config, which needs no match. */
export interface Proof {
  readonly name: string;
  readonly label: string;
  readonly holds: boolean;
  /** The room to spare, in steps. Less is worse. */
  readonly marginSteps: number;
}

/** A map as a grid to draw counts on. */
export interface FloorPlan {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly cells: readonly ('open' | 'wall' | 'breakable' | 'hazard')[];
  /** By seat. */
  readonly spawns: readonly Point[];
}

/** What was seen in one match. Sweeps store it, so a name must keep its meaning. */
export interface Survey {
  /** By metric. One that has a median is given as its values, and any other as a total and a count. */
  readonly metrics: Readonly<Record<string, Metric | readonly number[]>>;
  /** For each mark on a round's clock: how many were counted there, then a total for each series. */
  readonly marks: readonly (readonly number[])[];
  /** By layer, a count for each cell of the floor plan. */
  readonly layers: readonly ArrayLike<number>[];
}

export interface SurveyWatcher extends MatchWatcher {
  finish(outcome: Outcome): Survey;
}

/** What a game offers to sweeps. They add the wins by spawn and by skill themselves. */
export interface Surveyor<Config extends GameConfig = GameConfig> {
  readonly metrics: readonly MetricInfo[];
  /** Of the one chart that shows all the series. */
  readonly seriesChart: { readonly title: string; readonly note: string };
  readonly series: readonly { readonly name: string; readonly label: string }[];
  /** The first mark is at 0. */
  readonly secondsBetweenMarks: number;
  readonly layers: readonly { readonly name: string; readonly label: string }[];
  /** About how long a match lasts, for telling how long a sweep will take. */
  usualSteps(config: Config): number;
  watch(config: Config): SurveyWatcher;
  floorPlan(config: Config): FloorPlan;
  prove(config: Config): Proof[];
}

/** One line of a game's table of metrics. */
export type MetricRow = readonly [
  name: string,
  unit: MetricInfo['unit'],
  label: string,
  meaning: string,
  ...aliases: string[],
];

/** From rows by their headings. Each time is given as a median too, right after its mean, whose label starts "Mean". */
export function listMetrics(groups: Readonly<Record<string, readonly MetricRow[]>>): MetricInfo[] {
  return Object.entries(groups).flatMap(([group, rows]) =>
    rows.flatMap(([name, unit, label, meaning, ...aliases]): MetricInfo[] => {
      const metric = { name, label, meaning, unit, group, aliases };
      if (unit !== 'seconds' && unit !== 'ticks') return [metric];
      const calledBy = (word: string): string[] => aliases.map((alias) => `${word} ${alias}`);
      return [
        { ...metric, aliases: [...aliases, ...calledBy('mean'), ...calledBy('average')] },
        {
          ...metric,
          name: `median${name[0].toUpperCase()}${name.slice(1)}`,
          label: label.replace('Mean', 'Median'),
          aliases: calledBy('median'),
          medianOf: name,
        },
      ];
    }),
  );
}

/** For a game that measures no more than its outcome's metrics, which `groups` lists. */
export function surveyOutcome<Config extends GameConfig>(
  groups: Readonly<Record<string, readonly MetricRow[]>>,
  usualSteps: (config: Config) => number,
): Surveyor<Config> {
  return {
    metrics: listMetrics(groups),
    seriesChart: { title: '', note: '' },
    series: [],
    secondsBetweenMarks: 1,
    layers: [],
    usualSteps,
    watch: () => ({ onStep() {}, finish: ({ metrics }) => ({ metrics, marks: [], layers: [] }) }),
    floorPlan: () => ({ columns: 0, rows: 0, cells: [], spawns: [] }),
    prove: () => [],
  };
}
