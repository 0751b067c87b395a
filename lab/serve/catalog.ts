import { z } from 'zod';
import { loadBots, loadRoster } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { unknownName } from '../../sim/core/names.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { DEFAULT_GAME, GAME_IDS, loadGame, loadOutline } from '../../sim/index.ts';
import type { TournamentRequest } from '../runs/types.ts';
import { describeMetrics } from '../sweeps/metrics.ts';
import type { GameOffer } from './protocol.ts';

const MATCH_LENGTHS = [1, 3, 5, 7, 9];

export function listOffers(): Promise<GameOffer[]> {
  return Promise.all(GAME_IDS.map(offerOf));
}

async function offerOf(id: string): Promise<GameOffer> {
  const [game, { bots, tiers }] = await Promise.all([loadOutline(id), loadRoster(id)]);
  const { title, seats, maps, knobs } = game;
  return {
    id,
    title,
    seats,
    maps,
    bots: bots.map(({ name, about }) => ({ name, about })),
    tiers,
    rounds: MATCH_LENGTHS.filter((rounds) => takesRounds(game, rounds)),
    knobs,
    metrics: await describeMetrics(id, seats.max),
  };
}

/** The contract lists no match lengths, so the game is asked about each. */
function takesRounds(game: Game, rounds: number): boolean {
  try {
    game.parseConfig({ seats: game.seats.min, rounds });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const requestSchema = z.strictObject({
  game: z.string().default(DEFAULT_GAME),
  bots: z.array(z.string()),
  seats: z.int().optional(),
  matches: z.int().optional(),
  maps: z.array(z.string()).optional(),
  rounds: z.int().optional(),
  seed: z.string().default('1'),
  knobs: z.record(z.string(), z.number()).optional(),
  gauntlet: z.boolean().optional(),
  sprt: z.record(z.string(), z.number()).optional(),
});

/** A page may name only what the catalog offers: never a file, a module or a command line. */
export async function parseRequest(body: unknown): Promise<TournamentRequest> {
  const request = parseWith(requestSchema, body);
  const game = await loadGame(request.game);
  await loadBots(game.id, request.bots);
  const stranger = request.maps?.find((map) => !game.maps.includes(map));
  if (stranger !== undefined) throw unknownName('map', stranger, game.maps);
  return request;
}
