// The card report is a sweep of one point. This asks for it and reads it, for the command, the page and the docs.
import { SET } from '../../../../sim/brimstone/data/shipped.generated.ts';
import type { Estimate, Estimates, SweepRequest } from '../../../sweeps/types.ts';

export const USUAL_BATTLES = 2000;
export const RATED = { cards: SET.cards, heroes: SET.heroes };

export interface Band {
  readonly min: number;
  readonly max: number;
}

export const CARD_BAND: Band = { min: 0.4, max: 0.6 };
const GATES = [
  { name: 'spawn1WinRate', label: 'The first mover wins', min: 0.45, max: 0.55 },
  { name: 'heroDefeatRate', label: "Battles end by a hero's defeat", min: 0.9, max: 1 },
];

export const winRateMetric = (id: string): string => `${id}.winRate`;

export interface Gate extends Estimate, Band {
  readonly name: string;
  readonly label: string;
  readonly holds: boolean;
}

export interface Rating extends Estimate {
  readonly id: string;
  readonly name: string;
  /** What taking it in place of a random other adds to a side's chance: the win rate less a half. */
  readonly effect: Estimate;
  readonly holds: boolean;
}

export interface CardReport {
  readonly gates: readonly Gate[];
  /** The strongest first. */
  readonly cards: readonly Rating[];
  readonly heroes: readonly Rating[];
  /** The ids of those that no side alone brought to a decided battle. */
  readonly unrated: readonly string[];
  /** Every gate holds, and every card and hero that was rated. */
  readonly holds: boolean;
}

export function requestReport(
  bot: string,
  battles: number,
  rest: Pick<SweepRequest, 'seed' | 'knobs' | 'maps'>,
): SweepRequest {
  return { game: 'brimstone', title: 'Brimstone card report', lineUps: [[bot, bot]], matches: battles, ...rest };
}

const isWithin = ({ mean }: Estimate, { min, max }: Band): boolean => mean >= min && mean <= max;

export function reportOf(metrics: Estimates): CardReport {
  const rate = (entries: readonly { id: string; name: string }[]): Rating[] =>
    entries
      .flatMap(({ id, name }) => {
        const found = metrics[winRateMetric(id)];
        if (found === undefined) return [];
        const effect = { mean: found.mean - 0.5, low: found.low - 0.5, high: found.high - 0.5 };
        return { id, name, ...found, effect, holds: isWithin(found, CARD_BAND) };
      })
      .sort((one, other) => other.mean - one.mean);
  const gates = GATES.flatMap((gate) => {
    const found = metrics[gate.name];
    return found === undefined ? [] : { ...gate, ...found, holds: isWithin(found, gate) };
  });
  const [cards, heroes] = [rate(RATED.cards), rate(RATED.heroes)];
  return {
    gates,
    cards,
    heroes,
    unrated: [...RATED.cards, ...RATED.heroes].map(({ id }) => id).filter((id) => !(winRateMetric(id) in metrics)),
    holds: [...gates, ...cards, ...heroes].every(({ holds }) => holds),
  };
}
