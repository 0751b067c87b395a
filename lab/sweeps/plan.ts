import { loadRoster } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { unknownName } from '../../sim/core/names.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { loadGame } from '../../sim/index.ts';
import { loadContestants } from '../runs/contestants.ts';
import { makeConfigs, makeEntrants, MAX_SEATS } from '../runs/plan-parts.ts';
import { MAX_ENTRANTS } from '../runs/types.ts';
import { refuseEndlessPlan } from './cost.ts';
import { describeMetrics, SKILL } from './metrics.ts';
import { SweepOrder } from './order.ts';
import { layOutPoints } from './points.ts';
import { requestSchema, SWEEP_FORMAT, SWEEP_VERSION } from './schema.ts';
import { MAX_SWEEP_MATCHES, USUAL_POINT_MATCHES, type SweepPlan, type SweepRequest } from './types.ts';

/** For each point, when a precision is asked for and no number of matches. */
const USUAL_MOST_MATCHES = 20_000;
/** Every game has them, and every other bot is meant to beat them. */
const WEAKEST_BOTS = ['random', 'idle'];

/** Checks all of a request, and settles everything that it leaves to defaults. */
export async function planSweep(raw: SweepRequest): Promise<SweepPlan> {
  const request = parseWith(requestSchema, raw);
  const { seed, rounds, knobs, precision = [], targets = [] } = request;
  const game = await loadGame(request.game);
  const { entrants, lineUps } = await seatLineUps(game, request.lineUps);
  const seats = Math.max(...lineUps.map((lineUp) => lineUp.entrants.length));
  const configs = makeConfigs(game, { seats, rounds, knobs }, request.maps ?? []);
  const layout = layOutPoints(game, configs, request);
  await checkMetrics(game, seats, lineUps, [...targets, ...precision]);

  const seating = request.fixedSeats === true ? { lineUps, fixedSeats: true as const } : { lineUps };
  const { blockMatches } = new SweepOrder({ ...seating, configs, seed, points: layout.points });
  const most = Math.min(USUAL_MOST_MATCHES, MAX_SWEEP_MATCHES / layout.points.length);
  const blocks =
    precision.length > 0 ? Math.floor(most / blockMatches) : Math.round(USUAL_POINT_MATCHES / blockMatches);
  const pointMatches = request.matches ?? blockMatches * Math.max(1, blocks);
  const plan: SweepPlan = {
    format: SWEEP_FORMAT,
    version: SWEEP_VERSION,
    game: game.id,
    rulesVersion: game.rulesVersion,
    title: request.title ?? describeSweep(layout, request),
    seed,
    matches: pointMatches * layout.points.length,
    pointMatches,
    precision: precision.map(({ metric, within }) => ({ metric, within })),
    targets: targets.map(({ metric, min, max, eachMap }) => ({
      metric,
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
      ...(eachMap === true && { eachMap }),
    })),
    entrants,
    ...seating,
    ...layout,
    configs,
  };
  await refuseEndlessPlan(plan);
  return plan;
}

/** A bot is one entrant however often it is named. */
async function seatLineUps(
  game: Game,
  named: SweepRequest['lineUps'],
): Promise<Pick<SweepPlan, 'entrants' | 'lineUps'>> {
  const [min, max] = [game.seats.min, Math.min(MAX_SEATS, game.seats.max)];
  const misfit = named.find(({ length }) => length < min || length > max);
  if (misfit !== undefined) {
    throw new InputError(
      `a line-up names the bot in each of ${min} to ${max} seats, and one has ${misfit.length}. ` +
        'A bot may be named more than once.',
    );
  }
  const seated = await loadContestants(game, named.flat());
  const contestants = seated.filter(({ name }, at) => seated.findIndex((other) => other.name === name) === at);
  if (contestants.length > MAX_ENTRANTS) throw new InputError(`a sweep takes at most ${MAX_ENTRANTS} different bots.`);

  const names = contestants.map(({ name }) => name);
  const { tiers } = await loadRoster(game.id);
  const ladder = [...WEAKEST_BOTS, ...tiers];
  // A bot that is off the ladder is the one under study, and so ranks above it.
  const rankOf = (entrant: number): number => [...ladder, names[entrant]].indexOf(names[entrant]);
  const lineUps = named.map(({ length }) => {
    const entrants = seated.splice(0, length).map(({ name }) => names.indexOf(name));
    const strongest = entrants.reduce((best, next) => (rankOf(next) > rankOf(best) ? next : best));
    return { entrants, strongest: new Set(entrants).size > 1 ? strongest : null };
  });
  return { entrants: makeEntrants(contestants), lineUps };
}

async function checkMetrics(
  game: Game,
  seats: number,
  lineUps: SweepPlan['lineUps'],
  wanted: readonly { metric: string }[],
): Promise<void> {
  const namesFor = async (count: number): Promise<string[]> =>
    (await describeMetrics(game.id, count)).map(({ name }) => name);
  const [names, withAllSeats] = [await namesFor(seats), await namesFor(game.seats.max)];
  for (const { metric } of wanted) {
    if (!names.includes(metric) && withAllSeats.includes(metric)) {
      throw new InputError(`${metric} cannot show with ${seats} players. Name more bots.`);
    }
    if (!names.includes(metric)) throw unknownName('metric', metric, names);
    if (metric === SKILL && lineUps.every(({ strongest }) => strongest === null)) {
      throw new InputError(`${SKILL} cannot show between equal bots. Add a line-up with a stronger bot in one seat.`);
    }
  }
}

function describeSweep({ axes, design }: Pick<SweepPlan, 'axes' | 'design'>, request: SweepRequest): string {
  if (design === 'single') {
    if (request.lineUps.length > 1) return 'Line-ups compared';
    return Object.keys(request.knobs ?? {}).length > 0 ? 'The game with knobs set' : 'The game as it stands';
  }
  if (axes.length === 0) return 'Sweep of a table';
  const knobs = axes.length > 3 ? `${axes.length} knobs` : axes.map(({ knob }) => knob).join(', ');
  return `Sweep of ${knobs}`;
}
