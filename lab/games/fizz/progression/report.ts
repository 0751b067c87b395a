import { TIERS } from '../../../../server/rules/leagues/club.ts';
import { formatShare } from '../../../cli/figures.ts';
import { formatTable, type Column } from '../../../cli/output.ts';
import type { Forecast } from './simulate.ts';
import { formatRange, formatSteadyWeeks, formatWeeks, tierName } from './wording.ts';
import { formatCount } from '../../../web/text/wording.ts';

const EARLY_WEEKS = 6;
const LATER_ROWS = 8;

const right = (title: string): Column => ({ title, align: 'right' });

export function formatForecast(forecast: Forecast): string {
  const { population, byWeek, cubesPerDay, items, everything, level, sampleSize } = forecast;
  const { players, weeks } = population;
  // The ladder fills in its first weeks, and drifts after them.
  const stride = Math.ceil(weeks / LATER_ROWS);
  const shown = byWeek.filter(({ week }) => week <= EARLY_WEEKS || week % stride === 0 || week === weeks);
  return [
    `Shares of ${formatCount(players)} ${players === 1 ? 'player' : 'players'} after each week's rollover`,
    formatTable(
      ['Week', ...TIERS.map(tierName), 'In no club'].map(right),
      shown.map(({ week, tierShares, outOfClubs }) => [
        week,
        ...[...TIERS.map((tier) => tierShares[tier]), outOfClubs].map(formatShare),
      ]),
    ),
    '',
    `Weeks until a new player who spends nothing can pay, from a sample of ${sampleSize}`,
    formatTable(
      [{ title: 'Item' }, ...['Cubes', 'Median', '8 in 10', 'Without level-ups'].map(right)],
      [...items, { id: 'everything', ...everything }].map((goal) => [
        goal.id,
        formatCount(goal.price),
        formatWeeks(goal.weeks.median, weeks),
        formatRange(goal, weeks),
        formatSteadyWeeks(goal),
      ]),
    ),
    '',
    `A day of play pays ${cubesPerDay.beforeLevelUps.toFixed(1)} cubes before level-ups, and ${cubesPerDay.withLevelUps.toFixed(1)} with them.`,
    `The median player ends at level ${level}.`,
  ].join('\n');
}
