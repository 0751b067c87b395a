import type { StoredMatch } from '../runs/kind.ts';
import { sum } from '../stats/matrix.ts';
import { POINTS, type LeftOut, type Row } from './types.ts';

/** A bot whose machine faults pass both of these has them of its own, and could otherwise void any match that it is losing. */
const HABIT = { share: 0.1, matches: 2 };

export type Result = Pick<StoredMatch, 'index' | 'entrants' | 'winner' | 'scores' | 'faults'>;

/**
 * `names` are by entrant, in the order of their seeding. The rows go by points for each match that counts, then by that
 * among those who are level, then by the difference of the scores, and last by the seeding.
 */
export function tabulate(
  names: readonly string[],
  matches: readonly Result[],
  faultLimit: number,
): { rows: Row[]; leftOut: LeftOut[] } {
  const leftOut = findLeftOut(names, matches, faultLimit);
  const counted = matches.filter(({ index }) => !leftOut.some(({ match }) => match === index));
  const rows = names.map((name, entrant) => rowOf(name, entrant, counted));
  const amongEquals = rows.map((row, entrant) => {
    const isLevel = (other: number): boolean => pace(rows[other]) === pace(row);
    const between = counted.filter(({ entrants }) => entrants.every(isLevel));
    return pace(rowOf(row.name, entrant, between));
  });
  const difference = ({ scoreFor, scoreAgainst }: Row): number => scoreFor - scoreAgainst;
  const order = [...rows.keys()].sort(
    (one, other) =>
      pace(rows[other]) - pace(rows[one]) ||
      amongEquals[other] - amongEquals[one] ||
      difference(rows[other]) - difference(rows[one]),
  );
  return { rows: order.map((entrant) => rows[entrant]), leftOut };
}

/** With no match left out, this ranks as points do. */
export function pace({ points, played }: Row): number {
  return played === 0 ? 0 : points / played;
}

function rowOf(name: string, entrant: number, matches: readonly Result[]): Row {
  const own = matches.flatMap((match) => {
    const seat = match.entrants.indexOf(entrant);
    return seat < 0 ? [] : [{ ...match, seat }];
  });
  const wins = own.filter(({ winner, seat }) => winner === seat).length;
  const draws = own.filter(({ winner }) => winner === null).length;
  return {
    name,
    played: own.length,
    wins,
    draws,
    losses: own.length - wins - draws,
    points: POINTS.win * wins + POINTS.draw * draws,
    scoreFor: sum(own.map(({ scores, seat }) => scores?.[seat] ?? 0)),
    scoreAgainst: sum(own.map(({ scores, seat }) => scores?.[1 - seat] ?? 0)),
    faults: own.filter(({ faults, seat }) => faults.some((fault) => fault.seat === seat)).length,
  };
}

function findLeftOut(names: readonly string[], matches: readonly Result[], faultLimit: number): LeftOut[] {
  const mishaps = matches.flatMap(({ index, entrants, faults }) =>
    faults
      .filter(({ machineSteps = 0 }) => machineSteps > faultLimit)
      .map(({ seat, message }) => ({ match: index, entrant: entrants[seat], message })),
  );
  const isHabit = (entrant: number): boolean => {
    const count = mishaps.filter((mishap) => mishap.entrant === entrant).length;
    const played = matches.filter(({ entrants }) => entrants.includes(entrant)).length;
    return count > HABIT.matches && count > HABIT.share * played;
  };
  return mishaps
    .filter(({ entrant }) => !isHabit(entrant))
    .filter(({ match }, at, all) => all.findIndex((other) => other.match === match) === at)
    .map(({ match, entrant, message }) => ({ match, name: names[entrant], message }));
}
