// A season for a terminal.
import { fateOf } from '../season/promotion.ts';
import type { Entry, Row, Season, Stage } from '../season/types.ts';
import { describeEntry, describePlayOff, formatDifference } from '../season/wording.ts';
import { formatTable } from './output.ts';

export function formatSeason(season: Season): string[] {
  const { number, entries, divisions, playOffs, changes, gatekeeper, scoreName } = season;
  const figures = ['Played', 'Won', 'Drawn', 'Lost', scoreName, 'Points'].map((title) => ({
    title,
    align: 'right' as const,
  }));
  const cells = (row: Row): (string | number)[] => [
    row.played,
    row.wins,
    row.draws,
    row.losses,
    formatDifference(row),
    row.points,
  ];
  const entryLine = (entry: Entry): string => `  ${entry.name}: ${describeEntry(entry)}`;
  return [
    `Season ${number}`,
    ...changes.map((change) => `Changed: ${change}`),
    ...(entries.length > 0 ? ['', `Against ${gatekeeper}`, ...entries.map(entryLine)] : []),
    ...divisions.flatMap((division, at) => [
      '',
      formatTable(
        [{ title: '', align: 'right' }, { title: `Division ${at + 1}` }, ...figures, { title: '' }],
        division.rows.map((row, place) => [
          place + 1,
          row.name,
          ...cells(row),
          fateOf(season, at, row.name)?.words ?? '',
        ]),
      ),
      ...notesOn(division),
    ]),
    ...playOffs.flatMap((playOff) => ['', describePlayOff(playOff), ...notesOn(playOff)]),
    ...(divisions.length === 0 ? ['', 'Fewer than two bots are in the league, so no division was played.'] : []),
  ];
}

function notesOn({ rows, leftOut }: Stage): string[] {
  const failures = rows.filter(({ faults }) => faults > 0).map(({ name, faults }) => `${name} ${faults}`);
  return [
    ...(failures.length > 0 ? [`Matches in which a bot failed: ${failures.join(', ')}.`] : []),
    ...leftOut.map(
      ({ match, name, message }) => `Match ${match} is left out, for a fault of ${name}'s machine: ${message}`,
    ),
  ];
}
