import { InputError } from '../../../sim/core/errors.ts';
import { resolveKnobs, type Knob, type KnobValues } from '../../../sim/core/knobs.ts';
import { MAX_ENTRANTS, MAX_MATCHES, type TournamentRequest } from '../../runs/types.ts';
import type { GameOffer } from '../../serve/protocol.ts';
import type { Hypotheses } from '../../stats/sprt.ts';
import { counted, formatCount } from '../text/wording.ts';

export type FormKind = 'tournament' | 'gauntlet' | 'sprt';

/** The form as it was typed. Numbers stay text, so that a slip is kept and can be corrected. */
export interface Draft {
  readonly kind: FormKind;
  /** In a gauntlet or a test, the bot to measure. */
  challenger: string;
  /** In a test, the bot to beat. */
  incumbent: string;
  /** Empty keeps the usual value. */
  hypotheses: Record<keyof Hypotheses, string>;
  /** How many times each bot is entered, beside a gauntlet's challenger. */
  copies: Record<string, number>;
  seats: number;
  maps: string[];
  /** Empty leaves it to the lab. */
  matches: string;
  rounds: number | undefined;
  seed: string;
  /** Empty keeps the default. */
  knobs: Record<string, string>;
}

/** By field: `bots`, `seats`, `maps`, `matches`, `seed`, a key of `hypotheses`, `knob:NAME`, or `form` for the rest. */
export type Problems = Partial<Record<string, string>>;

const USUAL_ROUNDS = 3;

export function firstDraft(
  { bots, tiers, seats, maps, rounds, knobs }: GameOffer,
  kind: FormKind = 'tournament',
): Draft {
  const challenger = tiers.at(-1) ?? bots[0].name;
  const field = tiers.filter((name) => kind === 'tournament' || name !== challenger);
  return {
    kind,
    challenger,
    incumbent: tiers.at(-2) ?? challenger,
    hypotheses: { elo0: '', elo1: '', alpha: '', beta: '' },
    copies: Object.fromEntries(bots.map(({ name }) => [name, field.includes(name) ? 1 : 0])),
    seats: seats.min,
    maps: [...maps],
    matches: '',
    rounds: rounds.includes(USUAL_ROUNDS) ? USUAL_ROUNDS : rounds.at(0),
    seed: '1',
    knobs: Object.fromEntries(knobs.map(({ name }) => [name, ''])),
  };
}

export function entrantsOf({ kind, challenger, incumbent, copies }: Draft): string[] {
  if (kind === 'sprt') return [challenger, incumbent];
  const field = Object.entries(copies).flatMap(([name, count]) => Array<string>(count).fill(name));
  return kind === 'gauntlet' ? [challenger, ...field] : field;
}

export function findProblems(offer: GameOffer, draft: Draft): Problems {
  const problems: Problems = {};
  const entrants = entrantsOf(draft).length;
  if (entrants < draft.seats) {
    const have = counted(entrants, 'bot is', 'bots are');
    problems.bots = `${draft.seats} seats need ${draft.seats} bots, and ${have} entered. A bot can enter more than once.`;
  } else if (entrants > MAX_ENTRANTS) {
    problems.bots = `A tournament takes at most ${MAX_ENTRANTS} bots.`;
  }
  if (draft.maps.length === 0) problems.maps = 'Choose at least one map.';
  const matches = parseCount(draft.matches);
  if (matches !== undefined && !(matches >= 1 && matches <= MAX_MATCHES)) {
    problems.matches = `Give a whole number from 1 to ${formatCount(MAX_MATCHES)}.`;
  }
  // The server judges their ranges.
  for (const [name, text] of Object.entries(draft.hypotheses)) {
    if (Number.isNaN(parseDecimal(text))) problems[name] = 'Give a number, with a point for decimals.';
  }
  return { ...problems, ...findKnobProblems(offer.knobs, draft.knobs) };
}

export function findKnobProblems(knobs: readonly Knob[], texts: Readonly<Record<string, string>>): Problems {
  const unfit = knobs.filter((knob) => !fits(knob, parseDecimal(texts[knob.name])));
  return Object.fromEntries(
    unfit.map((knob) => [`knob:${knob.name}`, `Give a ${knob.whole ? 'whole ' : ''}number from ${formatRange(knob)}.`]),
  );
}

export function knobValuesOf(texts: Readonly<Record<string, string>>): KnobValues {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]): [string, number][] => {
      const value = parseDecimal(text);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** For a draft without problems. */
export function requestOf(offer: GameOffer, draft: Draft): TournamentRequest {
  // With every map chosen none is named, and the lab then leaves out any that has too few spawns.
  const maps = draft.maps.length === offer.maps.length ? [] : offer.maps.filter((map) => draft.maps.includes(map));
  const { seats, rounds, seed } = draft;
  const matches = parseCount(draft.matches);
  return {
    game: offer.id,
    bots: entrantsOf(draft),
    seats,
    maps,
    matches,
    rounds,
    seed,
    knobs: knobValuesOf(draft.knobs),
    ...(draft.kind === 'gauntlet' && { gauntlet: true }),
    ...(draft.kind === 'sprt' && { sprt: knobValuesOf(draft.hypotheses) }),
  };
}

/** Puts a refusal by the server beside the field that it is about. */
export function placeRefusal(message: string): Problems {
  const [, field, rest] = /^(?:sprt\.)?(bots|maps|matches|seed|elo[01]|alpha|beta): (.*)$/s.exec(message) ?? [];
  if (field !== undefined) return { [field]: rest };
  return message.startsWith('map ') ? { maps: message } : { form: message };
}

export function formatRange({ min, max }: Knob): string {
  return `${formatCount(min)} to ${formatCount(max)}`;
}

function fits(knob: Knob, value: number | undefined): boolean {
  try {
    resolveKnobs([knob], value === undefined ? {} : { [knob.name]: value });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Takes 2000 and 2,000. Undefined for no text, and NaN for any other. */
function parseCount(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : NaN;
}

function parseDecimal(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : NaN;
}
