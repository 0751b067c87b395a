// Browsers import this file.
import { counted, formatCount } from '../web/text/wording.ts';
import type { Entry, PlayOff, Row } from './types.ts';

export function formatDifference({ scoreFor, scoreAgainst }: Row): string {
  const difference = scoreFor - scoreAgainst;
  return (difference > 0 ? '+' : difference < 0 ? '−' : '') + formatCount(Math.abs(difference));
}

export function describeEntry({ name, isAdmitted, stage, problem }: Entry): string {
  const row = stage?.rows.find((one) => one.name === name);
  if (stage === null || row === undefined) return `Turned away, since it cannot be read. ${problem}`;
  const notes = [
    row.faults > 0 ? `, and failed in ${counted(row.faults, 'match', 'matches')}` : '',
    stage.leftOut.length > 0 ? `, with ${stage.leftOut.length} left out` : '',
  ];
  return `${isAdmitted ? 'Admitted' : 'Turned away'}. It won ${row.wins}, drew ${row.draws} and lost ${row.losses}${notes.join('')}.`;
}

export function describePlayOff({ division, holder, challenger, winner, rows }: PlayOff): string {
  const score = `${rows[0].points} points to ${rows[1].points}`;
  return winner === holder
    ? `${holder} stays in Division ${division + 1}: it held off ${challenger} in the play-off, by ${score}.`
    : `${challenger} goes up to Division ${division + 1}: it beat ${holder} in the play-off, by ${score}.`;
}
