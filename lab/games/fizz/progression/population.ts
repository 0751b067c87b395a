// Who is simulated, and how they play. All that their matches are worth is left to the server's rules.
import { InputError } from '../../../../sim/core/errors.ts';
import { randomIndex, type Random } from '../../../../sim/core/random.ts';
import { parseCount, parseNumber } from '../../../files/typed-text.ts';
import { formatCount } from '../../../web/text/wording.ts';

export const DAYS_IN_WEEK = 7;
export const USUAL_SEED = '1';
const ROUNDS_TO_WIN = 2;
const MAX_MATCHES = 500_000_000;

interface Trait {
  readonly label: string;
  readonly meaning: string;
  readonly usual: number;
  readonly least: number;
  readonly most: number;
  readonly isShare?: boolean;
}

const TABLE = {
  players: { label: 'Players', meaning: 'all start in Tin in the first week', usual: 2000, least: 1, most: 100_000 },
  weeks: { label: 'Weeks', meaning: 'each ends in a rollover', usual: 52, least: 1, most: 520 },
  matchesPerDay: { label: 'Matches a day', meaning: 'on a day of play', usual: 5, least: 1, most: 50 },
  daysPerWeek: { label: 'Days a week', meaning: 'in a week of play', usual: 7, least: 1, most: DAYS_IN_WEEK },
  active: {
    label: 'Active',
    meaning: 'the chance that a player plays in a week',
    usual: 1,
    least: 0,
    most: 1,
    isShare: true,
  },
  skillSpread: {
    label: 'Skill spread',
    meaning: 'at 0 every round is a coin flip; at 1 players win from none to all of theirs',
    ...{ usual: 0, least: 0, most: 1, isShare: true },
  },
};

export type TraitName = keyof typeof TABLE;
export const TRAITS: Readonly<Record<TraitName, Trait>> = TABLE;
export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];

export type Population = Readonly<Record<TraitName, number>> & { readonly seed: string };

export function rangeOf(name: TraitName): string {
  return `${TRAITS[name].least} to ${formatCount(TRAITS[name].most)}`;
}

export function parseTrait(name: TraitName, typed: string): number {
  const { least, most, isShare } = TRAITS[name];
  try {
    const value = isShare ? parseNumber(typed) : parseCount(typed);
    if (value >= least && value <= most) return value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError(`it must be a ${isShare ? 'decimal' : 'whole number'} from ${rangeOf(name)}.`);
}

/** Of a player who misses no week. */
export function matchesEach({ weeks, daysPerWeek, matchesPerDay }: Population): number {
  return weeks * daysPerWeek * matchesPerDay;
}

export function checkSize(population: Population): void {
  const matches = population.players * matchesEach(population);
  if (matches <= MAX_MATCHES) return;
  throw new InputError(
    `that is ${formatCount(matches)} matches, and the limit is ${formatCount(MAX_MATCHES)}. Take fewer players, weeks or matches a day.`,
  );
}

/** A player's chance of winning a round, which never changes. */
export function rollSkill(random: Random, { skillSpread }: Population): number {
  return 0.5 + skillSpread * (random() - 0.5);
}

/** The days of a week, from 0, on which a player plays: none, or a run that may wrap round the week's end. */
export function rollDays(random: Random, { active, daysPerWeek }: Population): number[] {
  const days: number[] = [];
  if (random() >= active) return days;
  const shift = randomIndex(random, DAYS_IN_WEEK);
  for (let day = 0; day < DAYS_IN_WEEK; day++) if ((day + shift) % DAYS_IN_WEEK < daysPerWeek) days.push(day);
  return days;
}

/** The rounds won in a best of three. */
export function rollMatch(random: Random, skill: number): number {
  let [won, lost] = [0, 0];
  while (won < ROUNDS_TO_WIN && lost < ROUNDS_TO_WIN) {
    if (random() < skill) won++;
    else lost++;
  }
  return won;
}

export function isWin(roundsWon: number): boolean {
  return roundsWon === ROUNDS_TO_WIN;
}
