import { z } from 'zod';
import { loadBots } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Game, GameConfig, Setup } from '../../sim/core/game.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { loadGame } from '../../sim/index.ts';
import { PlanOrder } from './order.ts';
import { MAX_SEATS, MAX_SEED_LENGTH, PLAN_FORMAT, PLAN_VERSION } from './plan-format.ts';
import { MAX_ENTRANTS, MAX_MAPS, MAX_MATCHES, type Plan, type TournamentRequest } from './types.ts';

const USUAL_MATCHES = 1000;

const matchesRange = `it must be a whole number from 1 to ${MAX_MATCHES}.`;

// A request may come from a web page, so its type proves nothing.
const requestSchema: z.ZodType<TournamentRequest> = z.strictObject({
  game: z.string(),
  bots: z.array(z.string()).max(MAX_ENTRANTS, `a tournament takes at most ${MAX_ENTRANTS}.`),
  seats: z.int().optional(),
  matches: z.int(matchesRange).min(1, matchesRange).max(MAX_MATCHES, matchesRange).optional(),
  maps: z.array(z.unknown()).max(MAX_MAPS, `a tournament takes at most ${MAX_MAPS}.`).optional(),
  rounds: z.int().optional(),
  seed: z.string().max(MAX_SEED_LENGTH, `it can have at most ${MAX_SEED_LENGTH} characters.`),
  knobs: z.record(z.string(), z.number()).optional(),
});

/** Checks all of a request, and settles everything that it leaves to defaults. */
export async function planTournament(raw: TournamentRequest): Promise<Plan> {
  const request = parseWith(requestSchema, raw);
  const { seed, rounds, knobs } = request;
  const game = await loadGame(request.game);
  const bots = await loadBots(game.id, request.bots);
  const seats = chooseSeats(game, bots.length, request.seats);
  const configs = makeConfigs(game, { seats, rounds, knobs }, request.maps ?? []);

  const labels = tellApart(bots.map(({ name }) => name));
  const entrants = bots.map(({ version }, at) => ({ name: request.bots[at], label: labels[at], version }));
  const { blockMatches } = new PlanOrder({ entrants, seats, configs, seed });
  const matches = request.matches ?? blockMatches * Math.max(1, Math.round(USUAL_MATCHES / blockMatches));
  const { id, rulesVersion } = game;
  return {
    format: PLAN_FORMAT,
    version: PLAN_VERSION,
    game: id,
    rulesVersion,
    seed,
    seats,
    matches,
    entrants,
    configs,
  };
}

/** Numbers the names that occur more than once. */
export function tellApart(names: readonly string[]): string[] {
  const countIn = (some: readonly string[], name: string): number => some.filter((other) => other === name).length;
  return names.map((name, at) =>
    countIn(names, name) > 1 ? `${name} #${countIn(names.slice(0, at + 1), name)}` : name,
  );
}

function chooseSeats(game: Game, entrants: number, wanted: number | undefined): number {
  const [min, max] = [Math.max(2, game.seats.min), Math.min(MAX_SEATS, game.seats.max)];
  if (entrants < min) {
    throw new InputError(`a tournament needs at least ${min} bots. Name a bot twice to play it against itself.`);
  }
  const seats = wanted ?? Math.min(entrants, max);
  if (seats < min || seats > max) {
    throw new InputError(`a tournament of ${game.title} has ${min} to ${max} seats, not ${seats}.`);
  }
  if (seats > entrants) {
    throw new InputError(
      `${seats} seats need at least ${seats} bots, and there are ${entrants}. ` +
        'Use fewer seats, or name a bot more than once.',
    );
  }
  return seats;
}

function makeConfigs(game: Game, setup: Setup, maps: readonly unknown[]): GameConfig[] {
  if (maps.length > 0) return maps.map((map) => game.parseConfig({ ...setup, map }));

  // Nobody asked for a shipped map that is too small for the seats, so it is left out. A bad knob fails on them all.
  const refusals: InputError[] = [];
  const configs = game.maps.flatMap((map) => {
    try {
      return [game.parseConfig({ ...setup, map })];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (configs.length === 0) throw refusals[0];
  return configs;
}
