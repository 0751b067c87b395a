// What a training's page draws.
import type { TrainingPhase, TrainingPoint, TrainingProgress } from '../../learn/types.ts';
import { wilson } from '../../stats/wilson.ts';
import type { Curve, Plot } from '../chart/line-chart.ts';
import { entrantColour } from '../run/standings.ts';
import { formatDecimal, formatShare } from '../text/wording.ts';
import { formatSamples, opponentLabel, PHASE_NAMES } from './wording.ts';

interface Measure {
  readonly key: 'reward' | 'agreement' | 'steps' | 'entropy' | 'valueLoss' | 'policyLoss';
  readonly title: string;
  readonly note: string;
}

const MEASURES: readonly Measure[] = [
  { key: 'reward', title: 'Reward', note: 'The mean of a round.' },
  { key: 'agreement', title: 'Agreement with the teacher', note: 'How often both would make the same move.' },
  { key: 'steps', title: 'Length of a round', note: 'In steps.' },
  { key: 'entropy', title: 'Entropy', note: 'How open its choices are, in nats.' },
  { key: 'valueLoss', title: 'Value loss', note: 'How badly it foresees its reward.' },
  { key: 'policyLoss', title: 'Policy loss', note: 'Each phase has a loss of its own.' },
];

/** The plan's opponents first, so that each keeps its colour when past selves join in. */
export function opponentsOf({ plan, points }: TrainingProgress): string[] {
  return [...new Set([...plan.opponents, ...points.flatMap(({ scores }) => Object.keys(scores))])];
}

export function winRateOf({ scores }: TrainingPoint, opponent: string): ReturnType<typeof wilson> | undefined {
  if (!Object.hasOwn(scores, opponent)) return undefined;
  const { wins, draws, losses } = scores[opponent];
  return wins + draws + losses === 0 ? undefined : wilson({ wins, of: wins + draws + losses });
}

/** Undefined while no round has ended. */
export function plotWinRates(progress: TrainingProgress): Plot | undefined {
  const curves = opponentsOf(progress).map((opponent, at) => ({
    label: opponentLabel(opponent),
    colour: entrantColour(at),
    samples: progress.points.flatMap((point) => {
      const rate = winRateOf(point, opponent);
      return rate === undefined ? [] : { x: point.samples, y: rate.value, low: rate.low, high: rate.high };
    }),
  }));
  const base = bySamples(progress, curves);
  const prelude = base?.prelude && { ...base.prelude, label: PHASE_NAMES.imitation };
  return base && { ...base, prelude, yRange: [0, 1], isNamed: true, formatY: formatShare };
}

/** A measure that this training never had is left out. */
export function plotMeasures(progress: TrainingProgress): (Measure & { plot: Plot })[] {
  return MEASURES.flatMap((measure) => {
    const curves = (Object.keys(PHASE_NAMES) as TrainingPhase[]).map((phase) => ({
      label: PHASE_NAMES[phase],
      colour: phase === 'ppo' ? 'var(--accent)' : 'var(--soft-ink)',
      samples: progress.points.flatMap((point) => {
        const y = point[measure.key];
        return point.phase === phase && y !== null ? { x: point.samples, y } : [];
      }),
    }));
    const base = bySamples(progress, curves);
    if (base === undefined) return [];
    const values = curves.flatMap(({ samples }) => samples.map(({ y }) => y));
    const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
    const plot: Plot =
      measure.key === 'agreement'
        ? { ...base, yRange: [0, 1], formatY: formatShare }
        : {
            ...base,
            yRange: [low, high > low ? high : 1],
            formatY: formatDecimal,
            describeY: (y) => formatDecimal(+y.toPrecision(3)),
          };
    return { ...measure, plot };
  });
}

function bySamples({ points }: TrainingProgress, all: readonly Curve[]): Omit<Plot, 'yRange' | 'formatY'> | undefined {
  const curves = all.filter(({ samples }) => samples.length > 0);
  if (curves.length === 0) return undefined;
  const imitated = points.findLast(({ phase }) => phase === 'imitation')?.samples ?? 0;
  return {
    curves,
    plannedX: Math.max(...curves.map(({ samples }) => samples[samples.length - 1].x)),
    prelude: imitated === 0 ? undefined : { x: imitated, label: '' },
    formatX: formatSamples,
    describeX: (samples) => `After ${formatSamples(samples)} samples`,
  };
}
