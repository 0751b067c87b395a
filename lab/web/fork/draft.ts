import type { Bot } from '../../../bots/core/bot.ts';
import { botNamed } from '../../../bots/core/recall.ts';
import { InputError } from '../../../sim/core/errors.ts';
import { resolveKnobs, type Knob, type KnobValues } from '../../../sim/core/knobs.ts';
import { withKnobs, type Script } from '../../../sim/core/replay/script.ts';

/** Who plays a seat from the fork on. */
export type Holder = 'recorded' | 'keyboard' | `bot:${string}`;

/** A fork as it was chosen and typed. Numbers stay text, so that a slip is kept and can be corrected. */
export interface ForkDraft {
  /** The last step shared with the original. */
  step: number;
  /** By seat. */
  holders: Holder[];
  /** Empty keeps the value in force. */
  knobs: Record<string, string>;
}

export interface KnobReading {
  /** The sound values that differ from those in force. */
  readonly changes: KnobValues;
  /** By knob. */
  readonly problems: Partial<Record<string, string>>;
  /** For values that are each in range, and that the game refuses together. */
  readonly conflict?: string;
}

const PERSON_NAME = 'human';

/** The holder that changes nothing: a built-in bot thinks on, and anyone else repeats what they did. */
export function ownHolder(bots: readonly Bot[], name: string): Holder {
  const bot = botNamed(bots, name);
  return bot === undefined ? 'recorded' : `bot:${bot.name}`;
}

export function botOf(bots: readonly Bot[], holder: Holder): Bot | undefined {
  return bots.find(({ name }) => holder === `bot:${name}`);
}

export function describeHolder(bots: readonly Bot[], holder: Holder): string {
  if (holder === 'keyboard') return 'You play this seat.';
  return botOf(bots, holder)?.about ?? 'Repeats what it did, whatever happens.';
}

export function firstDraft({ game, replay }: Script, bots: readonly Bot[], step: number): ForkDraft {
  return {
    step,
    holders: replay.players.map((name) => ownHolder(bots, name)),
    knobs: Object.fromEntries(game.knobs.map(({ name }) => [name, ''])),
  };
}

/** There is one keyboard, so the seat that loses it goes back to its own holder. */
export function handOver(holders: readonly Holder[], own: readonly Holder[], seat: number, holder: Holder): Holder[] {
  return holders.map((held, other) => {
    if (other === seat) return holder;
    return held === 'keyboard' && holder === 'keyboard' ? own[other] : held;
  });
}

/** A seat keeps its name unless it changes hands, and a new name is numbered if another seat has it. */
export function nameHolders(players: readonly string[], bots: readonly Bot[], holders: readonly Holder[]): string[] {
  const kept = players.map((name, seat) => (['recorded', ownHolder(bots, name)].includes(holders[seat]) ? name : null));
  const taken = new Set(kept);
  return kept.map((name, seat) => {
    if (name !== null) return name;
    const stem = botOf(bots, holders[seat])?.name ?? PERSON_NAME;
    let unique = stem;
    for (let number = 2; taken.has(unique); number++) unique = `${stem} #${number}`;
    taken.add(unique);
    return unique;
  });
}

export function readKnobs(script: Script, { step, knobs }: ForkDraft): KnobReading {
  const config = script.configAfter(step);
  const changes: Record<string, number> = {};
  const problems: Record<string, string> = {};
  for (const knob of script.game.knobs) {
    // A draft outlives a reload, after which the game may have a knob more.
    const text = (knobs[knob.name] ?? '').trim();
    if (text === '') continue;
    const value = Number.isFinite(Number(text)) ? Number(text) : text;
    const problem = refusalOf(() => resolveKnobs([knob], { [knob.name]: value }));
    if (problem !== undefined) problems[knob.name] = problem;
    else if (value !== config.knobs[knob.name]) changes[knob.name] = Number(value);
  }
  return { changes, problems, conflict: refusalOf(() => withKnobs(script.game, config, changes)) };
}

/** The knobs whose name or meaning holds every word. */
export function findKnobs(knobs: readonly Knob[], search: string): Knob[] {
  const words = search.toLowerCase().split(/\s+/);
  return knobs.filter(({ name, meaning }) => words.every((word) => `${name} ${meaning}`.toLowerCase().includes(word)));
}

/** A phrase for each thing that the fork does otherwise than the original. */
export function listChanges(script: Script, bots: readonly Bot[], draft: ForkDraft): string[] {
  const { players } = script.replay;
  const seats = draft.holders.flatMap((holder, seat) => {
    if (holder === ownHolder(bots, players[seat])) return [];
    if (holder === 'recorded') return [`seat ${seat} repeats its inputs`];
    return [`${botOf(bots, holder)?.name ?? 'the keyboard'} takes seat ${seat}`];
  });
  const inForce = script.configAfter(draft.step).knobs;
  const knobs = Object.entries(readKnobs(script, draft).changes);
  return [...seats, ...knobs.map(([name, value]) => `${name} ${inForce[name]} → ${value}`)];
}

function refusalOf(attempt: () => unknown): string | undefined {
  try {
    return void attempt();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
