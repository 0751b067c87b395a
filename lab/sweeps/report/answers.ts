// A sweep's results in sentences, for whoever does not want to read them off a chart.
import { extent, greatest } from 'd3';
import { counted, formatShare } from '../../web/text/wording.ts';
import { FAIR_SPAWN_EDGE, type Estimate, type Findings, type SweepResults, type Verdict } from '../types.ts';
import { formatDifference, formatEstimate, formatValue } from '../wording.ts';
import { everyPoint, findingsOn, isBaseline, isClear, spawnWins, type Focus, hasRivals } from './focus.ts';
import { describeBrokenProofs, listed, lowerFirst, mapName, pointName, VERDICTS } from './naming.ts';
import { targetRows } from './tables.ts';

export interface Answer {
  readonly topic: string;
  readonly headline: string;
  readonly detail: string;
  /** Null where there is no better or worse. */
  readonly verdict: Verdict | null;
}

const DIRECTIONS = {
  seconds: ['shorter', 'longer'],
  ticks: ['shorter', 'longer'],
  share: ['lower', 'higher'],
  count: ['fewer', 'more'],
};

/** About the chosen point: its effect on the metric, its spawns, and the targets or else its other effects. */
export function answersOf(focus: Focus): Answer[] {
  const { results, point } = focus;
  const rest = results.targets.length > 0 ? [targets(focus)] : isBaseline(point) ? [] : [otherEffects(focus)];
  return [effect(focus), ...(hasRivals(point) ? [spawns(focus)] : []), ...rest];
}

function effect({ metric: { name, label, unit }, point, baseline, map }: Focus): Answer {
  const found = findingsOn(point, map);
  const [value, usual, change]: (Estimate | undefined)[] = [
    found.metrics[name],
    findingsOn(baseline, map).metrics[name],
    found.differences[name],
  ];
  const { luckWinRate } = point;
  const luck =
    name === 'skillWinRate' && luckWinRate !== null ? ` Luck alone would give ${formatShare(luckWinRate)}.` : '';
  const answer = (headline: string, detail: string): Answer => ({
    topic: label,
    headline,
    detail: detail + luck,
    verdict: null,
  });
  const matches = counted(found.matches, 'match', 'matches');
  if (value === undefined) return answer('Not measured', `Nothing in ${matches} has given it a value.`);
  if (isBaseline(point) || usual === undefined || change === undefined) {
    return answer(
      formatValue(value.mean, unit),
      `With its 95% interval: ${formatEstimate(value, unit)} in ${matches}.`,
    );
  }
  const size = formatValue(Math.abs(change.mean), unit).replace('%', ' points');
  return answer(
    isClear(change) ? `${size} ${DIRECTIONS[unit][change.mean < 0 ? 0 : 1]}` : 'No clear change',
    `${formatValue(value.mean, unit)} against the baseline's ${formatValue(usual.mean, unit)}. ` +
      `The change is ${formatDifference(change, unit)}.`,
  );
}

function spawns({ point, map }: Focus): Answer {
  const maps = map === null ? point.maps : [point.maps[map]];
  const pooled = findingsOn(point, map);
  const verdict = pooled.fairness;
  const seats = point.bots.length;
  const answer = (headline: string, detail: string): Answer => ({ topic: 'Spawns', headline, detail, verdict });
  const on = ({ length }: readonly unknown[]): string => (maps.length > 1 ? ` on ${counted(length, 'map')}` : '');
  const sharesOf = (found: Findings): number[] => spawnWins(found, seats).map(({ mean }) => mean);
  const describeWorst = (uneven: typeof maps): string => {
    const worst = uneven.map((found) => {
      const wins = sharesOf(found);
      const seat = greatest(wins.keys(), (index) => Math.abs(wins[index] - 1 / seats)) ?? 0;
      return `spawn ${seat + 1} wins ${formatShare(wins[seat])} on ${found.map}`;
    });
    return `An even share is ${formatShare(1 / seats)}, and ${listed(worst, 3)}.`;
  };

  const [least, most] = extent(sharesOf(pooled));
  if (least === undefined) return answer('Not measured', 'No round has had a winner.');
  const unfair = maps.filter(({ fairness }) => fairness === 'missed');
  if (unfair.length > 0) return answer(`Unfair${on(unfair)}`, describeWorst(unfair));
  const band = `within ${FAIR_SPAWN_EDGE * 100} points of an even share`;
  if (verdict === 'met') return answer('Fair', `Every spawn's wins are ${band}${on(maps)}.`);
  const uneven = maps.filter(({ metrics }) => 'spawnEdge' in metrics && metrics.spawnEdge.low > 0);
  if (uneven.length > 0) {
    // One map in twenty looks uneven by chance, so among several it is no news.
    const headline = maps.length > 1 ? 'None is clearly favoured' : 'Perhaps uneven';
    return answer(headline, `${describeWorst(uneven)} That may be chance: more matches would tell.`);
  }
  const each = `${maps.length > 1 ? 'Over all maps, each' : 'Each'} wins ${formatShare(least)} to ${formatShare(most)}.`;
  const undecided = maps.filter(({ fairness }) => fairness === 'undecided');
  return answer('None is clearly favoured', `${each} It takes more matches to call them fair${on(undecided)}.`);
}

function targets(focus: Focus): Answer {
  const { results, point, map } = focus;
  const { verdict } = findingsOn(point, map);
  const count = (wanted: Verdict): number => results.points.filter((other) => other.verdict === wanted).length;
  const tally = VERDICTS.map((wanted) => `${count(wanted)} ${wanted}`).join(', ');
  const headline = { met: 'All met', missed: 'Missed', undecided: 'Too close to call' }[verdict ?? 'undecided'];
  const answer = (detail: string): Answer => ({ topic: 'Targets', headline, detail, verdict });
  if (results.best === null || results.points.length === 1) {
    return answer(
      targetRows(focus)
        .map((row) => `${row.target}: ${row.verdict}.`)
        .join(' '),
    );
  }
  const best = results.points[results.best.point];
  const closest = best.id === point.id ? 'This is the best.' : `The best is ${pointName(results, best)}.`;
  return answer(`Of ${counted(results.points.length, 'point')}: ${tally}. ${closest}`);
}

function otherEffects({ results, metric, point, map }: Focus): Answer {
  const { differences } = findingsOn(point, map);
  const others = results.metrics.filter(({ name }) => name !== metric.name && name in differences);
  // The change in widths of its own interval, so that the surest comes first.
  const sureness = ({ mean, low, high }: Estimate): number => Math.abs(mean) / (high - low || Number.MIN_VALUE);
  const moved = others
    .filter(({ name }) => isClear(differences[name]))
    .sort((one, other) => sureness(differences[other.name]) - sureness(differences[one.name]))
    .map(({ name, label }) => `${label} ${differences[name].mean > 0 ? '↑' : '↓'}`);
  const chance = 'Chance alone moves one in twenty.';
  return {
    topic: 'Other metrics',
    headline: `${moved.length === 0 ? 'None' : moved.length} of ${others.length} moved`,
    detail: moved.length === 0 ? 'No other change is clear.' : `${listed(moved, 4)}. ${chance}`,
    verdict: null,
  };
}

/** What should be known before trusting or shipping a result. */
export function warningsOf(focus: Focus): string[] {
  const { results, map } = focus;
  return [...unplayedMaps(focus), ...brokenProofs(results, map), ...bestAtEnds(results), ...imprecision(results)];
}

function unplayedMaps({ results, point }: Focus): string[] {
  const names = point.maps.filter(({ matches }) => matches === 0).map(({ map }) => map);
  if (names.length === 0 || results.status !== 'finished') return [];
  return [`The matches were too few to reach ${listed(names, 3)}, so no figure or proof covers all the maps.`];
}

function brokenProofs(results: SweepResults, map: number | null): string[] {
  const points = everyPoint(results);
  return [...new Set(points.flatMap(describeBrokenProofs))].map((fault) => {
    const broken = points.filter((point) => describeBrokenProofs(point).includes(fault));
    const names = [...new Set(broken.map(({ name }) => `“${name}”`))];
    const verb = names.length === 1 ? lowerFirst(fault) : fault.replace('Breaks', 'break');
    const where = map === null ? '' : ` on ${mapName(results, map)}`;
    return `${listed(names, 3)} ${verb}${where}.`;
  });
}

function bestAtEnds({ best, status }: SweepResults): string[] {
  if (best === null || best.atEnds.length === 0 || status === 'running') return [];
  const ends = listed(best.atEnds.map(({ knob, end }) => `the ${end} end of ${knob}`));
  return [`The best point is at ${ends}. A better one may lie beyond: widen the range.`];
}

function imprecision({ precision, metrics, status }: SweepResults): string[] {
  const short = metrics.filter(({ name }) => precision.some(({ metric, reached }) => metric === name && !reached));
  if (short.length === 0 || status !== 'finished') return [];
  const names = listed(short.map(({ label }) => `“${label}”`));
  return [`The limit on matches came before the wanted precision of ${names}.`];
}
