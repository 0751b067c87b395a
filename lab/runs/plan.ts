import { z } from 'zod';
import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { loadGame } from '../../sim/index.ts';
import { hypothesesSchema } from '../stats/hypotheses.ts';
import { loadContestants } from './contestants.ts';
import { PlanOrder } from './order.ts';
import { knobValuesSchema, makeConfigs, makeEntrants, MAX_SEATS, seedSchema } from './plan-parts.ts';
import { TOURNAMENT } from './tournament.ts';
import { MAX_ENTRANTS, MAX_MAPS, MAX_MATCHES, type Plan, type TournamentRequest } from './types.ts';

const USUAL_MATCHES = 1000;

const matchesRange = `it must be a whole number from 1 to ${MAX_MATCHES}.`;

// A request may come from a web page, so its type proves nothing.
const requestSchema = z.strictObject({
  game: z.string(),
  bots: z.array(z.string()).max(MAX_ENTRANTS, `a tournament takes at most ${MAX_ENTRANTS}.`),
  seats: z.int().optional(),
  matches: z.int(matchesRange).min(1, matchesRange).max(MAX_MATCHES, matchesRange).optional(),
  maps: z.array(z.unknown()).max(MAX_MAPS, `a tournament takes at most ${MAX_MAPS}.`).optional(),
  rounds: z.int().optional(),
  seed: seedSchema,
  knobs: knobValuesSchema.optional(),
  gauntlet: z.boolean().optional(),
  sprt: hypothesesSchema.optional(),
}) satisfies z.ZodType<TournamentRequest>;

/** Checks all of a request, and settles everything that it leaves to defaults. */
export async function planTournament(raw: TournamentRequest): Promise<Plan> {
  const request = parseWith(requestSchema, raw);
  const { seed, rounds, knobs, gauntlet, sprt } = request;
  if (sprt !== undefined) checkTest(request);
  const game = await loadGame(request.game);
  if (game.seats.max < 2) {
    throw new InputError(`${game.title} is played alone, so it has no tournaments. Use \`match\` or \`sweep\`.`);
  }
  const entrants = makeEntrants(await loadContestants(game, request.bots));
  const seats = chooseSeats(
    game,
    entrants.length,
    request.seats ?? (gauntlet ? Math.max(2, game.seats.min) : undefined),
  );
  const configs = makeConfigs(game, { seats, rounds, knobs }, request.maps ?? []);

  const variant = { ...(gauntlet && { gauntlet }), ...(sprt && { sprt }) };
  const { blockMatches } = new PlanOrder({ entrants, seats, configs, seed, ...variant });
  const usualMatches = sprt ? MAX_MATCHES : blockMatches * Math.max(1, Math.round(USUAL_MATCHES / blockMatches));
  const { id, rulesVersion } = game;
  return {
    format: TOURNAMENT.format,
    version: TOURNAMENT.version,
    game: id,
    rulesVersion,
    seed,
    seats,
    matches: request.matches ?? usualMatches,
    entrants,
    configs,
    ...variant,
  };
}

function checkTest({ bots, matches = 2, gauntlet }: TournamentRequest): void {
  if (gauntlet) throw new InputError('a run is a gauntlet or a sequential test, and not both.');
  if (bots.length !== 2) throw new InputError(`bots: a test takes two, the new and then the old, not ${bots.length}.`);
  if (matches % 2 === 1) throw new InputError(`matches: a test plays pairs, so it must be even, not ${matches}.`);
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
