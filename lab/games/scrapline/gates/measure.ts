import { sum } from '../../../stats/matrix.ts';
import { wilson } from '../../../stats/wilson.ts';
import type { Bout } from './evidence.ts';
import { FEARED, GHOST, REFERENCES } from './trials.ts';

/** How much a reference bot's energy must differ from what it collects against the ghost, if its result does not. */
const GHOST_ENERGY_CHANGE = 0.3;

export interface GateRule {
  readonly name: string;
  readonly label: string;
  readonly unit: 'ticks' | 'share';
  readonly min: number | null;
  readonly max: number | null;
}

/** A figure with its 95% interval. Null if no match gave it a value. */
type Reading = { readonly value: number; readonly low: number; readonly high: number } | null;

export interface Gate extends GateRule {
  readonly mapClass: string;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** By `value`, and not by the interval. */
  readonly holds: boolean;
}

/** The matches of one setting on one class. */
export interface Evidence {
  readonly field: readonly Bout[];
  readonly challenge: readonly Bout[];
}

type Row = readonly [
  name: string,
  label: string,
  unit: GateRule['unit'],
  min: number | null,
  max: number | null,
  read: (evidence: Evidence) => Reading,
];

const real = ({ field }: Evidence): Bout[] => field.filter(({ bots }) => !bots.includes(GHOST));
const decided = (evidence: Evidence): Bout[] => real(evidence).filter(({ winner }) => winner !== null);
const scoreOf = ({ winner }: Bout, seat: number): number => (winner === null ? 0.5 : Number(winner === seat));

const ROWS: readonly Row[] = [
  ['medianLength', 'Median length', 'ticks', 180, 260, (all) => median(real(all).map(({ ticks }) => ticks))],
  ['hqKillRate', 'Decided by an HQ kill', 'share', 0.6, null, (all) => mean(decided(all).map((one) => +one.isHqKill))],
  ['tiebreakRate', 'Gone to the tiebreaks', 'share', null, 0.4, (all) => mean(real(all).map((one) => +one.isTiebreak))],
  ['firstContact', 'Median first contact', 'ticks', null, 60, (all) => median(real(all).map((one) => one.contactTick))],
  ['comebackRate', 'Comebacks', 'share', 0.15, 0.3, (all) => mean(decided(all).map((one) => +one.isComeback))],
  ...REFERENCES.map((bot): Row => [
    `ghost.${bot}`,
    `Ghost test: ${bot}`,
    'share',
    0.5,
    null,
    (all) => ghostTest(bot, all),
  ]),
  ...FEARED.map((bot): Row => {
    const scores = ({ challenge }: Evidence): number[] =>
      challenge.filter(({ bots }) => bots[0] === bot).map((bout) => scoreOf(bout, 0));
    return [`archetype.${bot}`, `${bot} v balanced`, 'share', null, 0.6, (all) => mean(scores(all))];
  }),
];

export function measureGates(mapClass: string, evidence: Evidence): Gate[] {
  return ROWS.map(([name, label, unit, min, max, read]) => {
    const { value, low, high } = read(evidence) ?? { value: null, low: null, high: null };
    const holds = value !== null && value >= (min ?? value) && value <= (max ?? value);
    return { name, mapClass, value, holds, low, high, min, max, unit, label };
  });
}

/** Of a bot's real matches, the share that go otherwise for it than the same arena does against the ghost. */
function ghostTest(bot: string, evidence: Evidence): Reading {
  const haunted = evidence.field.filter(({ bots }) => bots[0] === bot && bots[1] === GHOST);
  const bySeed = new Map(haunted.map((bout) => [bout.seed, bout]));
  const changes = real(evidence).flatMap((bout) => {
    const [seat, alone] = [bout.bots.indexOf(bot), bySeed.get(bout.seed)];
    if (seat < 0 || alone === undefined) return [];
    const change = Math.abs(bout.collected[seat] - alone.collected[0]);
    const hasOtherEnergy = change > 0 && change >= GHOST_ENERGY_CHANGE * alone.collected[0];
    return Number(hasOtherEnergy || scoreOf(bout, seat) !== scoreOf(alone, 0));
  });
  return mean(changes);
}

function mean(shares: readonly number[]): Reading {
  return shares.length === 0 ? null : wilson({ wins: sum(shares), of: shares.length });
}

/** The interval is that of the order statistics. */
function median(values: readonly number[]): Reading {
  if (values.length === 0) return null;
  const sorted = values.toSorted((one, other) => one - other);
  const last = sorted.length - 1;
  const reach = 0.98 * Math.sqrt(sorted.length);
  return {
    value: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    low: sorted[Math.max(0, Math.floor(last / 2 - reach))],
    high: sorted[Math.min(last, Math.ceil(last / 2 + reach))],
  };
}

/** The room that a gate has to spare: 1 in the middle of a band or a whole bound away, and below 0 if it fails. */
export function marginOf({ value, min, max }: Gate): number {
  if (value === null) return -1;
  if (min !== null && max !== null) return Math.min(value - min, max - value) / ((max - min) / 2);
  return min !== null ? value / min - 1 : 1 - value / (max ?? value);
}
