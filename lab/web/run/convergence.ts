import type { RunSummary } from '../../runs/types.ts';
import type { Plot } from '../chart/line-chart.ts';
import { counted, formatCount, formatRating } from '../text/wording.ts';
import { entrantColour } from './standings.ts';

/** The first intervals are enormous. Fitting the axis to them would flatten all that follows, so they are cut off. */
const SETTLING_SHARE = 0.15;
const LEAST_HALF_SPAN_ELO = 20;

export const BY_MATCHES: Pick<Plot, 'formatX' | 'describeX'> = {
  formatX: formatCount,
  describeX: (matches) => `After ${counted(matches, 'match', 'matches')}`,
};

/** For a run of at least one match. */
export function plotRatings({ history, bots, matches, plannedMatches }: RunSummary): Plot {
  const settled = history.filter((point) => point.matches >= matches * SETTLING_SHARE);
  const bounds = settled.flatMap((point) => point.bots.flatMap(({ eloLow, eloHigh }) => [eloLow, eloHigh]));
  const curves = bots.map(({ label }, entrant) => ({
    label,
    colour: entrantColour(entrant),
    samples: history.map((point) => {
      const { elo, eloLow, eloHigh } = point.bots[entrant];
      return { x: point.matches, y: elo, low: eloLow, high: eloHigh };
    }),
  }));
  return {
    ...BY_MATCHES,
    curves,
    plannedX: plannedMatches,
    yRange: [Math.min(-LEAST_HALF_SPAN_ELO, ...bounds), Math.max(LEAST_HALF_SPAN_ELO, ...bounds)],
    isNamed: true,
    formatY: formatRating,
  };
}
